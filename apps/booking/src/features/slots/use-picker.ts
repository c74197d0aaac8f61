import { useEffect, useEffectEvent, useState } from "react";
import type { SlotQuery } from "./schemas.ts";
import type { Calendar } from "./search.ts";
import { useSlotSearch } from "./slot-search.tsx";

export interface Picker {
  calendar: Calendar;
  /** What the controls show. It runs ahead of `calendar` while a search is on its way. */
  query: SlotQuery;
  isSearching: boolean;
  problem: string | undefined;
  slot: Calendar["slots"][number] | undefined;
  pick: (start: string) => void;
  /** Searches again with some of the query changed, or none of it. */
  change: (changes: Partial<SlotQuery>) => void;
}

export function usePicker(initial: Calendar): Picker {
  const { calendar = initial, pending, problem, search } = useSlotSearch();
  const [picked, pick] = useState<string>();
  const query = pending ?? calendar.query;
  const change: Picker["change"] = (changes) => search({ ...query, ...changes });

  // A page that comes back from the back/forward cache shows the slots that were free when it left.
  const onPageShow = useEffectEvent((event: PageTransitionEvent) => event.persisted && change({}));
  useEffect(() => {
    const listener = (event: PageTransitionEvent): void => void onPageShow(event);
    addEventListener("pageshow", listener);
    return () => removeEventListener("pageshow", listener);
  }, []);

  const slot = pending ? undefined : calendar.slots.find(({ start }) => start === picked);
  return { calendar, query, isSearching: pending !== undefined, problem, slot, pick, change };
}
