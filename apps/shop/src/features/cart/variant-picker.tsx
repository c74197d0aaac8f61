"use client";

import type { ReactNode, SubmitEvent } from "react";
import type { Line, Variant } from "#lib/types.ts";
import { Button } from "#ui/button.tsx";

interface Props {
  line: Line;
  variants: Variant[];
  onPick: (title: string) => void;
}

/** It has a button of its own, because the arrow keys change a closed list at every press. */
export function VariantPicker({ line, variants, onPick }: Props): ReactNode {
  function pick(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const title = new FormData(event.currentTarget).get("variant");
    if (typeof title === "string" && title !== line.variant) onPick(title);
  }

  return (
    <form onSubmit={pick} className="flex min-w-0 basis-full flex-wrap items-center gap-x-3 gap-y-2">
      <select
        name="variant"
        aria-label={`Size or color of ${line.title}`}
        defaultValue={line.variant ?? undefined}
        className="input w-auto max-w-full"
      >
        {variants.map(({ id, title, inStock }) => (
          <option key={id} value={title} disabled={!inStock}>
            {inStock ? title : `${title} (sold out)`}
          </option>
        ))}
      </select>
      <Button aria-label={`Change ${line.title}`} className="text-sm underline">
        Change
      </Button>
    </form>
  );
}
