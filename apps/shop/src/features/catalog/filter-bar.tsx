"use client";

import Form from "next/form";
import type { ReactNode } from "react";
import type { Category } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { catalogUrl } from "./catalog-url.ts";
import type { Filters, Sort } from "./schemas.ts";

const SORT_NAMES: Record<Sort, string> = {
  featured: "Featured",
  "price-low": "Price, low to high",
  "price-high": "Price, high to low",
  rating: "Best rated",
};

export function FilterBar({ filters, categories }: { filters: Filters; categories: Category[] }): ReactNode {
  return (
    <div className="my-6 flex flex-col gap-4 border-b border-line pb-5">
      <nav aria-label="Categories" className="flex flex-wrap gap-2">
        {[{ name: "All", handle: undefined }, ...categories].map(({ name, handle }) => (
          <Link
            key={name}
            href={catalogUrl({ ...filters, category: handle })}
            aria-current={handle === filters.category}
            className="chip"
          >
            {name}
          </Link>
        ))}
      </nav>
      <Form
        key={catalogUrl(filters)}
        action="/products"
        prefetch={false}
        className="flex flex-wrap items-center gap-x-6 gap-y-3 text-sm"
      >
        {filters.query && <input type="hidden" name="query" value={filters.query} />}
        {filters.category && <input type="hidden" name="category" value={filters.category} />}
        <label className="flex items-center gap-2">
          Up to $
          <input
            type="number"
            name="maxPrice"
            min={0}
            step={0.01}
            defaultValue={filters.maxPrice}
            className="input w-24"
          />
        </label>
        <label className="flex items-center gap-2">
          <input
            type="checkbox"
            name="inStock"
            value="true"
            defaultChecked={filters.inStock}
            className="size-5"
          />
          In stock only
        </label>
        <label className="flex items-center gap-2">
          Sort
          <select name="sort" defaultValue={filters.sort} className="input w-auto">
            {Object.entries(SORT_NAMES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button className="button-quiet">Apply filters</button>
      </Form>
    </div>
  );
}
