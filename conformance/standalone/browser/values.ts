import { PreconditionFailed } from "../../harness/errors.ts";
import { encode } from "../../harness/page/protocol.ts";
import { tick } from "../../harness/page/waiting.ts";

/** JSON text in which the order of an object's members does not count. */
export function canonical(value: unknown): string {
  return JSON.stringify(JSON.parse(encode(value)), (_key, member) =>
    member?.constructor === Object
      ? Object.fromEntries(Object.entries(member).sort(([left], [right]) => (left < right ? -1 : 1)))
      : member,
  );
}

/** Before steps that leave this page: one that leaves while it loads has no history entry to come back to. */
export async function readyToLeave(): Promise<void> {
  if (Reflect.get(performance.getEntriesByType("navigation")[0] ?? {}, "type") === "back_forward") {
    throw new PreconditionFailed("The page was loaded again, not restored from BFCache");
  }
  if (document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("pageshow", resolve));
  await tick();
}
