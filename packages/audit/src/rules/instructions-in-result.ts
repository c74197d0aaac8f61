import { errorIf, type Rule } from "../rule.ts";
import { stringsIn } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { takeoverIn } from "../text/instructions.ts";

export const instructionsInResult: Rule = {
  topic: "Results",
  title: "A result gives the model orders, and is not marked as untrusted",
  severity: "error",
  why: "An agent takes an unmarked result for the site’s own word, whoever wrote it.",
  fix: "Set untrustedContentHint: true, and keep other people’s text in fields of its own.",
  source: SOURCES.outputInjection,
  pattern: "untrusted-content",
  *checkProbe({ tool, good }) {
    if (tool.annotations.untrustedContentHint) return;
    for (const text of stringsIn(good.reply?.data)) {
      const passage = takeoverIn(text);
      // A form has no way to set the hint.
      if (passage)
        yield {
          severity: errorIf(!tool.form),
          message: "Its result holds instructions for the model.",
          evidence: passage,
        };
    }
  },
};
