"use client";

import { orUnreachable, type Failure } from "@webmcp-reference/webmcp";
import { createContext, use, useRef, useState, type ReactNode } from "react";
import { fetchSlots } from "./fetch-slots.ts";
import type { SlotQuery } from "./schemas.ts";
import type { Calendar } from "./search.ts";

interface State {
  /** The latest search, by a person or an agent. Until there is one, a page shows what the server drew. */
  calendar?: Calendar;
  /** A search by hand that is still on its way. */
  pending?: SlotQuery;
  problem?: Failure;
}

export interface Choice {
  start: string;
}

interface SlotSearch extends State {
  /** What the person chose. It is kept here, above the pages, so that it is still chosen after Back. */
  picked: Choice | undefined;
  pick: (choice: Choice | undefined) => void;
  search: (query: SlotQuery) => void;
  display: (calendar: Calendar | undefined) => void;
}

const Context = createContext<SlotSearch | undefined>(undefined);

export function SlotSearchProvider({ children }: { children: ReactNode }): ReactNode {
  const [state, setState] = useState<State>({});
  const [picked, pick] = useState<Choice>();
  const inFlight = useRef<AbortController>(undefined);

  const display = (calendar: Calendar | undefined): void => {
    inFlight.current?.abort();
    setState({ calendar });
  };

  const search = async (query: SlotQuery): Promise<void> => {
    inFlight.current?.abort();
    inFlight.current = new AbortController();
    const { signal } = inFlight.current;
    setState(({ calendar }) => ({ calendar, pending: query }));
    const result = await orUnreachable(fetchSlots(query, signal));
    if (signal.aborted) return;
    setState(({ calendar }) => (result.ok ? { calendar: result.calendar } : { calendar, problem: result }));
  };

  return (
    <Context value={{ ...state, picked, pick, display, search: (query) => void search(query) }}>
      {children}
    </Context>
  );
}

export function useSlotSearch(): SlotSearch {
  const slotSearch = use(Context);
  if (!slotSearch) throw new Error("useSlotSearch needs a SlotSearchProvider above it.");
  return slotSearch;
}
