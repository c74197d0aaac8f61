import type { ReactNode } from "react";
import { removeItem } from "#features/paper/actions.ts";
import type { Item } from "#features/paper/paper.ts";
import { useDesk } from "./desk.ts";

const CONTROL = "min-h-6 underline decoration-rule underline-offset-4 hover:text-stamp";

export function ItemControls({ item }: { item: Item }): ReactNode {
  const { store, edit } = useDesk();
  return (
    <div className="mt-1 flex break-before-avoid items-center gap-3 font-sans text-xs text-faded print:hidden">
      <span>No. {item.id}</span>
      <button
        className={CONTROL}
        aria-label={`Edit ${item.title}`}
        onClick={() => edit({ kind: item.kind, item })}
      >
        Edit
      </button>
      <button
        className={CONTROL}
        aria-label={`Remove ${item.title}`}
        onClick={() => removeItem(store, `#${item.id}`)}
      >
        Remove
      </button>
    </div>
  );
}
