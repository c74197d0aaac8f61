import { createHash } from "node:crypto";

/** WebMCP also allows a dot, and 128 characters. */
const TOOL_NAME = /^[\w-]{1,64}$/;
/** A form may have a field such as `items[]`, and some models' APIs refuse every tool over that. */
const ARGUMENT_NAME = /^(?!__proto__$)[\w.-]{1,64}$/;
/** Short of the limit, since clients put the server's name in front. */
const STEM_LENGTH = 36;

/** The hash makes a name depend on no other, so it stays the same as tools come and go. */
function substitute(name: string, attempt = 0): string {
  const hash = createHash("sha256")
    .update(JSON.stringify([name, attempt]))
    .digest("hex");
  return `${name.replace(/[^\w-]/g, "_").slice(0, STEM_LENGTH)}_${hash.slice(0, 6)}`;
}

function rename(names: string[], allowed: RegExp): (name: string) => string {
  const taken = new Set(names.filter((name) => allowed.test(name)));
  const substitutes = new Map<string, string>();
  for (const name of names.filter((one) => !allowed.test(one)).sort()) {
    let attempt = 0;
    while (taken.has(substitute(name, attempt))) attempt++;
    substitutes.set(name, substitute(name, attempt));
    taken.add(substitute(name, attempt));
  }
  return (name) => substitutes.get(name) ?? name;
}

/** Each gives a function from one of `names` to a unique name that every client accepts. */
export const portableToolNames = (names: string[]): ((name: string) => string) => rename(names, TOOL_NAME);
export const portableArgumentNames = (names: string[]): ((name: string) => string) =>
  rename(names, ARGUMENT_NAME);
