export type Kind = "headline" | "story" | "task";

export interface Due {
  /** In full words, on the clocks of `zone`. */
  said: string;
  zone: string;
  /** Its place in the agenda: when it starts if it has a time, or else the end of its last day. */
  at: number;
  hasTime: boolean;
}

export interface Item {
  /** Printed beside the item as "No. 3", and never reused. */
  id: number;
  kind: Kind;
  /** A headline's or story's title, or a task's text. */
  title: string;
  summary?: string;
  body?: string;
  url?: string;
  source?: string;
  due?: Due;
  done?: boolean;
}

export interface Paper {
  /** As YYYY-MM-DD. Null means today. */
  date: string | null;
  items: readonly Item[];
}

export const BLANK_PAPER: Paper = { date: null, items: [] };
export const MAX_ITEMS = 100;
export const MAX_UNDO_STEPS = 200;

/** How a result names an item: enough to refer to it again. */
export function brief({ id, kind, title }: Item): Pick<Item, "id" | "kind" | "title"> {
  return { id, kind, title };
}
