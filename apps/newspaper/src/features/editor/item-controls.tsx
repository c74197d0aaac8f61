import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { moveItem, removeItem } from "#features/paper/actions.ts";
import { byKind } from "#features/paper/order.ts";
import type { Item } from "#features/paper/paper.ts";
import { useDesk } from "./desk.ts";

const CONTROL =
  "min-h-6 underline decoration-rule underline-offset-4 hover:text-stamp aria-disabled:no-underline aria-disabled:opacity-45";

export interface Place {
  isFirst?: boolean;
  isLast?: boolean;
}

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export function ItemControls({ item, isFirst, isLast }: { item: Item } & Place): ReactNode {
  const { store, edit } = useDesk();
  const peers = (): Item[] => byKind(store.read().paper.items)[item.kind];

  function remove(): void {
    const at = peers().indexOf(item);
    const neighbor = peers()[at + 1] ?? peers()[at - 1];
    flushSync(() => removeItem(store, `#${item.id}`));
    // Not the neighbor's own Remove, which a key held down would press too.
    focusOn(neighbor ? `#item-${neighbor.id}` : "main");
  }

  function move(way: "up" | "down"): void {
    flushSync(() => moveItem(store, `#${item.id}`, peers().indexOf(item) + (way === "up" ? 0 : 2)));
    // An item that moves into or out of the lead is drawn afresh.
    focusOn(`#item-${item.id} [name=${way}]`);
  }

  const canMove = item.kind !== "task" && !(isFirst && isLast);
  return (
    <div className="mt-1 flex break-before-avoid flex-wrap items-center gap-x-3 font-sans text-xs text-faded print:hidden">
      <span>No. {item.id}</span>
      <button
        className={CONTROL}
        aria-label={`Edit ${item.title}`}
        onClick={() => edit({ kind: item.kind, item })}
      >
        Edit
      </button>
      {canMove &&
        (["up", "down"] as const).map((way) => (
          <button
            key={way}
            name={way}
            className={`${CONTROL} min-w-6 capitalize`}
            aria-label={`Move ${way} ${item.title}`}
            aria-disabled={way === "up" ? isFirst : isLast}
            onClick={() => move(way)}
          >
            {way}
          </button>
        ))}
      <button className={CONTROL} aria-label={`Remove ${item.title}`} onClick={remove}>
        Remove
      </button>
    </div>
  );
}
