"use client";

import Form from "next/form";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Icon } from "#ui/icon.tsx";

export function SearchBox(): ReactNode {
  const query = useSearchParams().get("query") ?? "";
  return (
    <search className="max-w-md grow">
      <Form action="/products" prefetch={false} className="relative">
        <input
          key={query}
          type="search"
          name="query"
          defaultValue={query}
          aria-label="Search products"
          placeholder="Search the shop"
          className="input rounded-full pr-11 pl-4"
        />
        <button aria-label="Search" className="absolute inset-y-0 right-0 rounded-full px-3">
          <Icon name="search" />
        </button>
      </Form>
    </search>
  );
}
