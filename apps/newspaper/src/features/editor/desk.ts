import { createContext, use } from "react";
import type { PaperStore } from "#features/paper/store.ts";
import type { Draft } from "./drafts.ts";

/** What a control anywhere on the page needs in order to change the paper by hand. */
export interface Desk {
  store: PaperStore;
  edit: (draft: Draft) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("useDesk needs a DeskContext above it.");
  return desk;
}
