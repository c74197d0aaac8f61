import type { ReactNode } from "react";
import { useDesk } from "#features/editor/desk.ts";
import { ItemControls } from "#features/editor/item-controls.tsx";
import { editItem } from "#features/paper/actions.ts";
import type { Due, Item } from "#features/paper/paper.ts";

const HERE = new Intl.DateTimeFormat("en-US", { weekday: "long", hour: "numeric", minute: "2-digit" });

function DueLine({ due }: { due: Due }): ReactNode {
  const isElsewhere = due.hasTime && due.zone !== HERE.resolvedOptions().timeZone;
  return (
    <p className="text-[0.85em] text-stamp italic">
      Due <time dateTime={new Date(due.at).toISOString()}>{due.said}</time>
      {isElsewhere && ` (${HERE.format(due.at)} your time)`}
    </p>
  );
}

export function Task({ item }: { item: Item }): ReactNode {
  const { store } = useDesk();
  return (
    <div
      id={`item-${item.id}`}
      tabIndex={-1}
      className="mb-2.5 break-inside-avoid border-b border-dotted border-faded pb-2"
    >
      <label className="flex cursor-pointer gap-2.5">
        <input
          type="checkbox"
          checked={item.done}
          onChange={(event) => void editItem(store, { item: `#${item.id}`, done: event.target.checked })}
          className="peer mt-0.5 size-4 shrink-0 accent-ink"
        />
        <bdi className="font-medium peer-checked:text-faded peer-checked:line-through">{item.title}</bdi>
      </label>
      <div className="pl-6.5">
        {item.due && <DueLine due={item.due} />}
        <ItemControls item={item} />
      </div>
    </div>
  );
}
