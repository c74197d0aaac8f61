import { acceptanceOf } from "../probe/acceptance.ts";
import { evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { recordOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";

export const ignoresUnknownArgument: Rule = {
  topic: "Input",
  title: "A misspelt argument is dropped in silence",
  severity: "warning",
  why: "The call succeeds without the filter or the option that the model meant to give, and the model trusts the result.",
  fix: "Refuse an argument that you do not know, and list the right names.",
  source: SOURCES.practices,
  pattern: "validation",
  *checkProbe({ tool, misspelt, good }) {
    if (!misspelt || acceptanceOf(misspelt, good) !== "accepted") return;
    const isForbidden = recordOf(tool.inputSchema).additionalProperties === false;
    const message = `It took an unknown argument${isForbidden ? ", which its schema forbids" : ""}.`;
    yield { severity: isForbidden ? "warning" : "note", message, evidence: evidenceOf(misspelt) };
  },
};
