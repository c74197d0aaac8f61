import type { Failure } from "@webmcp-reference/webmcp";
import { useOnRestore } from "#lib/use-on-restore.ts";
import type { FirstView } from "./first-view.ts";
import type { SlotSummary } from "./openings.ts";
import type { SlotQuery } from "./schemas.ts";
import type { Calendar } from "./search.ts";
import { useSlotSearch, type Choice } from "./slot-search.tsx";

export interface Picker {
  calendar: Calendar;
  /** What the controls show. It runs ahead of `calendar` while a search is on its way. */
  query: SlotQuery;
  isSearching: boolean;
  problem: Failure | undefined;
  slot: Calendar["slots"][number] | undefined;
  /** A new object for each choice, even of the same start. It stays when its `slot` is gone. */
  picked: Choice | undefined;
  pick: (choice: Choice | undefined) => void;
  /** Searches again with some of the query changed, or none of it. */
  change: (changes: Partial<SlotQuery>) => void;
  /** Turns to a slot that was offered, and picks it. A chosen mechanic gives way to the slot's. */
  goTo: (slot: SlotSummary) => void;
}

export function usePicker({ menu, initial }: FirstView): Picker {
  const { calendar = initial, pending, problem, search, picked, pick } = useSlotSearch();
  const query = pending ?? calendar.query;
  const change: Picker["change"] = (changes) => search({ ...query, ...changes });
  useOnRestore(() => change({}));

  const goTo: Picker["goTo"] = ({ start, staff }) => {
    const mechanic = menu.services.flatMap((service) => service.staff).find(({ name }) => name === staff);
    pick({ start });
    change({ when: start, staff: query.staff && mechanic?.id });
  };

  const slot = pending ? undefined : calendar.slots.find(({ start }) => start === picked?.start);
  return { calendar, query, isSearching: pending !== undefined, problem, slot, picked, pick, change, goTo };
}
