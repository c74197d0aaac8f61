// Every change to the paper. The tools and the buttons both call these.
import { fail, ok, type ConfirmRequest, type Result } from "@webmcp-reference/webmcp";
import { loadDateReader } from "./date-reader.ts";
import { today } from "./dates.ts";
import { findItem } from "./find-item.ts";
import { byKind } from "./order.ts";
import { BLANK_PAPER, brief, MAX_ITEMS, type Item, type Kind } from "./paper.ts";
import type { DateInput, EditInput, HeadlineInput, StoryInput, TaskInput } from "./schemas.ts";
import type { PaperStore } from "./store.ts";

const EDITABLE: Record<Kind, string[]> = {
  headline: ["title", "summary", "url", "source"],
  story: ["title", "body", "url", "source"],
  task: ["text", "title", "due", "done"],
};

export async function setDate(store: PaperStore, input: DateInput): Promise<Result> {
  const reader = await loadDateReader();
  if (!reader.ok) return reader;
  const read = reader.readDate(input.date, { field: "date", today: today() });
  if (!read.ok) return read;
  store.commit({ ...store.read().paper, date: read.date }, { label: `Dated the paper ${read.said}` });
  return ok({ date: read.date, said: read.said });
}

function add(store: PaperStore, fields: Omit<Item, "id">): Result {
  const { paper } = store.read();
  if (paper.items.length >= MAX_ITEMS) {
    return fail("conflict", `The paper is full: the limit is ${MAX_ITEMS} items. Remove one first.`);
  }
  const item = { ...fields, id: store.nextId() };
  return save(store, "Added", item, [...paper.items, item]);
}

function save(store: PaperStore, verb: string, item: Item, items: readonly Item[]): Result {
  store.commit(
    { ...store.read().paper, items },
    { label: `${verb} ${item.kind} No. ${item.id}`, itemId: item.id },
  );
  return ok({ item: { ...brief(item), due: item.due?.said } });
}

export function addHeadline(store: PaperStore, input: HeadlineInput): Result {
  return add(store, { kind: "headline", ...input });
}

export function addStory(store: PaperStore, input: StoryInput): Result {
  return add(store, { kind: "story", ...input });
}

export async function addTask(store: PaperStore, { text, due, timeZone }: TaskInput): Promise<Result> {
  const task = { kind: "task", title: text, done: false } as const;
  if (due === undefined) return add(store, task);
  const reader = await loadDateReader();
  const read = reader.ok ? reader.readDue(due, timeZone) : reader;
  return read.ok ? add(store, { ...task, due: read.due }) : read;
}

export async function editItem(store: PaperStore, input: EditInput): Promise<Result> {
  const { item: reference, clear = [], timeZone, ...changes } = input;
  // Awaited before the paper is read, since other changes can land meanwhile.
  const reader = changes.due === undefined ? undefined : await loadDateReader();
  if (reader && !reader.ok) return reader;
  const { items } = store.read().paper;
  const found = findItem(items, reference);
  if (!found.ok) return found;
  const { item } = found;

  const named = [...Object.keys(changes), ...clear];
  const allowed = `A ${item.kind} has: ${EDITABLE[item.kind].join(", ")}.`;
  const foreign = named.find((field) => !EDITABLE[item.kind].includes(field));
  if (foreign) return fail("invalid_input", `${foreign} does not apply to this item. ${allowed}`);
  if (named.length === 0) return fail("invalid_input", `Give at least one field to change. ${allowed}`);
  const contested = clear.find((field) => field in changes) ?? (changes.text && changes.title && "title");
  if (contested)
    return fail("invalid_input", `${contested} is given twice, in different ways. Give it once.`);

  const read =
    reader && changes.due ? reader.readDue(changes.due, timeZone, item.due) : ok({ due: item.due });
  if (!read.ok) return read;
  const { text, ...fields } = changes;
  const edited: Item = { ...item, ...fields, title: text ?? fields.title ?? item.title, due: read.due };
  for (const field of clear) delete edited[field];
  return save(store, "Edited", edited, items.with(items.indexOf(item), edited));
}

/** `position` counts from 1, among the items of the same kind. */
export function moveItem(store: PaperStore, reference: string, position: number): Result {
  const { items } = store.read().paper;
  const found = findItem(items, reference);
  if (!found.ok) return found;
  const { item } = found;
  if (item.kind === "task")
    return fail("invalid_input", "item is a task, and the agenda is in time order. Change when it is due.");
  const peers = byKind(items)[item.kind];
  const displaced = peers[position - 1];
  if (!displaced)
    return fail("invalid_input", `position must be from 1 to ${peers.length} for a ${item.kind}.`);
  const moved = items.toSpliced(items.indexOf(item), 1).toSpliced(items.indexOf(displaced), 0, item);
  if (displaced !== item) save(store, "Moved", item, moved);
  return ok({ item: brief(item), position });
}

export function removeItem(store: PaperStore, reference: string): Result {
  const { items } = store.read().paper;
  const found = findItem(items, reference);
  return found.ok ? save(store, "Removed", found.item, items.toSpliced(items.indexOf(found.item), 1)) : found;
}

export function undo(store: PaperStore): Result {
  const change = store.undo();
  return change ? ok({ undone: change.label }) : fail("conflict", "There is nothing to undo.");
}

export async function clearPaper(
  store: PaperStore,
  confirm: (request: ConfirmRequest) => Promise<Result>,
): Promise<Result> {
  const { paper } = store.read();
  const count = (kind: Kind): string => String(paper.items.filter((item) => item.kind === kind).length);
  const approval = await confirm({
    title: "Clear the whole paper?",
    rows: [
      { label: "Stories", value: count("story") },
      { label: "Headlines", value: count("headline") },
      { label: "Tasks", value: count("task") },
    ],
    notice: "Undo brings them back until you close or refresh this tab.",
    approveLabel: "Clear the paper",
    declineLabel: "Keep it",
  });
  if (!approval.ok) return approval;
  // The approval covered what the dialog counted, and other calls can run while it is open.
  if (store.read().paper !== paper) {
    return fail(
      "conflict",
      "The paper changed while the question was open, so nothing was cleared. Try again.",
    );
  }
  store.commit(BLANK_PAPER, { label: "Cleared the paper" });
  return ok({ removed: paper.items.length });
}
