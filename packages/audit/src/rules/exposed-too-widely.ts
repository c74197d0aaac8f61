import { isLoopback } from "../options.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { plural, shown } from "../text/visible.ts";

const MOST_ORIGINS = 5;
const OPEN_TO_ALL =
  /^(file:|https:\/\/(cdpn\.io|codepen\.io|fiddle\.jshell\.net|output\.jsbin\.com|storage\.googleapis\.com|s3\.amazonaws\.com)(\/|$))/;

export const exposedTooWidely: Rule = {
  topic: "Trust and privacy",
  title: "A tool is exposed to too many origins",
  severity: "error",
  why: "Each origin in exposedTo can frame the page and call the tool as the signed-in person. There is no wildcard: a browser takes one literally, and it matches nobody.",
  fix: "List the exact origins that you trust, and expose only the tools that they need.",
  source: SOURCES.exposedTo,
  pattern: "cross-origin",
  *checkTool({ registration, origin, annotations }) {
    const others = (registration?.exposedTo ?? []).filter((entry) => URL.parse(entry)?.origin !== origin);
    const evidence = `exposedTo: ${shown(others)}`;
    const open = others.find(
      (entry) => OPEN_TO_ALL.test(entry) || (isLoopback(entry) && !isLoopback(origin)),
    );
    if (others.some((entry) => /\*|%2a/i.test(entry)))
      yield { message: "exposedTo has a wildcard.", evidence };
    else if (open) yield { severity: "warning", message: `Anyone can run code at ${open}.`, evidence };
    else if (others.length > MOST_ORIGINS)
      yield { severity: "warning", message: `${others.length} other origins may call it.`, evidence };
    else if (others.length > 0 && !annotations.readOnlyHint) {
      yield {
        severity: others.length > 1 ? "warning" : "note",
        message: `It can write, and ${plural(others.length, "other origin")} may call it.`,
        evidence,
      };
    }
  },
};
