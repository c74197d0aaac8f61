import { acceptanceOf } from "../probe/acceptance.ts";
import { evidenceOf } from "../probe/attempt.ts";
import { OVERSIZE } from "../probe/planted-inputs.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { count } from "../text/visible.ts";

export const unboundedText: Rule = {
  topic: "Input",
  title: "Text of any length is accepted",
  severity: "warning",
  why: "A model that loops, or a page that it has read, can fill your storage and the next result with one call.",
  fix: "Give the parameter a maxLength, and enforce it.",
  source: SOURCES.security,
  pattern: "validation",
  *checkProbe({ tool, oversize, good }) {
    if (!oversize || acceptanceOf(oversize.attempt, good) !== "accepted") return;
    const { parameter, attempt } = oversize;
    const isHarmless = tool.annotations.readOnlyHint && (attempt.reply?.text.length ?? 0) < OVERSIZE;
    yield {
      severity: isHarmless ? "note" : "warning",
      message: `It took ${count(OVERSIZE)} characters for ${parameter}.`,
      evidence: evidenceOf(attempt),
      subject: parameter,
    };
  },
};
