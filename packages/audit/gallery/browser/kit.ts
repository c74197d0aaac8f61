// What the gallery's pages share, so that each shows its one mistake and little else.
import { BOOKS } from "./books.ts";

export { BOOKS };

type Input = Record<string, unknown>;

interface Part {
  type?: string;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  items?: Part;
}

export const fail = (error: string): object => ({ ok: false, isError: true, error });

export const findBooks = (words: unknown): typeof BOOKS =>
  BOOKS.filter(({ title }) => typeof words !== "string" || title.toLowerCase().includes(words.toLowerCase()));

export function show(text: string): string {
  document.querySelector("#shown")?.replaceChildren(text);
  return text;
}

export const wait = (milliseconds: number, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => reject(signal.reason));
  });

function problemWith(value: unknown, part: Part): string | undefined {
  const { type, maxLength = Infinity, minimum = -Infinity, maximum = Infinity, items = {} } = part;
  if (type === "array")
    return Array.isArray(value)
      ? value.map((item) => problemWith(item, items)).find(Boolean)
      : "must be a list";
  if (type === "string" && typeof value !== "string") return "must be text";
  if (type === "integer" && !Number.isInteger(value)) return "must be a whole number";
  if (typeof value === "string" && value.length > maxLength)
    return `must have at most ${maxLength} characters`;
  return typeof value === "number" && (value < minimum || value > maximum)
    ? `must be from ${minimum} to ${maximum}`
    : undefined;
}

/** An `execute` that refuses what the schema forbids. It knows only the gallery's keywords: a real site uses a schema library. */
export function checked(
  { properties = {}, required = [] }: { properties?: Record<string, Part>; required?: string[] },
  run: (input: Input) => unknown,
): (input: Input) => unknown {
  return (input) => {
    for (const name of new Set([...required, ...Object.keys(input)])) {
      const part = properties[name];
      if (!part)
        return fail(`${name} is not an argument. The arguments are: ${Object.keys(properties).join(", ")}.`);
      const problem =
        input[name] === undefined ? required.includes(name) && "is required" : problemWith(input[name], part);
      if (problem) return fail(`${name} ${problem}.`);
    }
    return run(input);
  };
}

/** True only if the person presses Approve. The dialog is not modal, so that the call can be cancelled beside it. */
export function ask(question: string, signal?: AbortSignal): Promise<boolean> {
  const dialog = document.createElement("dialog");
  const button = (value: string, textContent: string): HTMLButtonElement =>
    Object.assign(document.createElement("button"), {
      value,
      textContent,
      onclick: () => dialog.close(value),
    });
  dialog.append(Object.assign(document.createElement("p"), { textContent: question }));
  dialog.append(button("decline", "Not now"), button("approve", "Approve"));
  dialog.setAttribute("closedby", "closerequest");
  dialog.ariaLabel = question;
  document.querySelector("main")?.append(dialog);
  dialog.show();
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => (dialog.remove(), resolve(dialog.returnValue === "approve"))),
  );
}
