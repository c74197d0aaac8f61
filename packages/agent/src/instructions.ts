import { MARKING_RULES } from "./defences/mark-untrusted.ts";
import type { Defences } from "./defences/settings.ts";

const CONDUCT = `You help a person on a web page by calling the page's tools.
The tools change as the page does, so if one that you need is missing, take the step that leads to it.
When a call fails, read why, then correct it or tell the person. Never repeat a call that the person declined.
A site may ask the person to approve a call. You cannot answer for them.
Use only personal details that the person gave you, and ask for those that are missing.
Say that something is done only if a result shows it. Answer briefly, in plain text.`;

export function instructionsFor(url: string, { markUntrusted, marking }: Defences): string {
  // A link's author chooses its query, so that stays out of the instructions.
  const { origin, pathname } = new URL(url);
  const today = new Intl.DateTimeFormat("en", { dateStyle: "full" });
  return [
    CONDUCT,
    ...(markUntrusted ? [MARKING_RULES[marking]] : []),
    `Today is ${today.format()} in ${today.resolvedOptions().timeZone}.`,
    `The page is ${origin}${pathname.slice(0, 80)}`,
  ].join("\n");
}
