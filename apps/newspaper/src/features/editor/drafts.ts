import { ok, parseInput, type Result } from "@webmcp-reference/webmcp";
import { addHeadline, addStory, addTask, editItem, setDate } from "#features/paper/actions.ts";
import type { Item, Kind } from "#features/paper/paper.ts";
import { dateInput, editInput, headlineInput, storyInput, taskInput } from "#features/paper/schemas.ts";
import type { PaperStore } from "#features/paper/store.ts";

/** What the editor is open on: the date, a new item, or an existing one. */
export interface Draft {
  kind: Kind | "date";
  item?: Item;
}

export interface Field {
  name: "date" | "title" | "summary" | "body" | "url" | "source" | "text" | "due";
  label: string;
  hint?: string;
  required?: boolean;
  rows?: number;
}

const TITLE: Field = { name: "title", label: "Title", required: true };
const CREDITS: Field[] = [
  { name: "url", label: "Link", hint: "https://…" },
  { name: "source", label: "Source" },
];

export const FIELDS: Record<Draft["kind"], Field[]> = {
  date: [{ name: "date", label: "Date", hint: "tomorrow, 15 March 2027", required: true }],
  headline: [TITLE, { name: "summary", label: "Summary", rows: 3 }, ...CREDITS],
  story: [TITLE, { name: "body", label: "Body", required: true, rows: 9 }, ...CREDITS],
  task: [
    { name: "text", label: "Task", required: true },
    { name: "due", label: "Due", hint: "Friday, tomorrow 3pm" },
  ],
};

export const draftName = ({ kind, item }: Draft): string => (item ? `${kind} ${item.id}` : `new ${kind}`);

export function savedValue(item: Item | undefined, { name }: Field): string {
  if (name === "due") return item?.due?.said ?? "";
  return (name === "date" ? "" : item?.[name === "text" ? "title" : name]) ?? "";
}

/** What a person types passes the same schemas and actions as what an agent sends. */
export async function saveDraft(
  store: PaperStore,
  { kind, item }: Draft,
  typed: Record<string, string>,
): Promise<Result> {
  const create = {
    date: () => run(parseInput(dateInput, typed), (input) => setDate(store, input)),
    headline: () => run(parseInput(headlineInput, typed), (input) => addHeadline(store, input)),
    story: () => run(parseInput(storyInput, typed), (input) => addStory(store, input)),
    task: () => run(parseInput(taskInput, typed), (input) => addTask(store, input)),
  };
  if (!item) return create[kind]();

  const whole = parseInput({ headline: headlineInput, story: storyInput, task: taskInput }[item.kind], typed);
  if (!whole.ok) return whole;
  // Only what the person changed is sent, so an agent's edit to another field meanwhile is kept.
  const changed = FIELDS[kind]
    .filter((field) => typed[field.name] !== savedValue(item, field))
    .map(({ name }) => name);
  if (changed.length === 0) return ok({});
  const edit = {
    ...Object.fromEntries(changed.map((name) => [name, typed[name]])),
    item: `#${item.id}`,
    clear: changed.filter((name) => !(name in whole.input)),
  };
  return run(parseInput(editInput, edit), (input) => editItem(store, input));
}

async function run<Input>(
  parsed: Result<{ input: Input }>,
  action: (input: Input) => Result | Promise<Result>,
): Promise<Result> {
  return parsed.ok ? action(parsed.input) : parsed;
}
