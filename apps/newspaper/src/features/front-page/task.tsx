import type { ReactNode } from "react";
import { useDesk } from "#features/editor/desk.ts";
import { ItemControls } from "#features/editor/item-controls.tsx";
import { editItem } from "#features/paper/actions.ts";
import type { Item } from "#features/paper/paper.ts";

export function Task({ item }: { item: Item }): ReactNode {
  const { store } = useDesk();
  return (
    <div
      id={`item-${item.id}`}
      className="mb-2.5 break-inside-avoid border-b border-dotted border-faded pb-2"
    >
      <label className="flex cursor-pointer gap-2.5">
        <input
          type="checkbox"
          checked={item.done}
          onChange={(event) => editItem(store, { item: `#${item.id}`, done: event.target.checked })}
          className="peer mt-0.5 size-4 shrink-0 accent-ink"
        />
        <bdi className="font-medium peer-checked:text-faded peer-checked:line-through">{item.title}</bdi>
      </label>
      <div className="pl-6.5">
        {item.due && <p className="text-[0.85em] text-stamp italic">Due {item.due}</p>}
        <ItemControls item={item} />
      </div>
    </div>
  );
}
