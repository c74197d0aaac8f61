import type { Item, Kind } from "./paper.ts";

const dueAt = ({ due }: Item): number => due?.at ?? Number.MAX_SAFE_INTEGER;

/** Each kind in the order in which it is printed. The agenda runs by time, with undated tasks last. */
export function byKind(items: readonly Item[]): Record<Kind, Item[]> {
  const { story = [], headline = [], task = [] } = Object.groupBy(items, (item) => item.kind);
  return { story, headline, task: task.toSorted((a, b) => dueAt(a) - dueAt(b)) };
}
