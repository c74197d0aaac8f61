import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { describesConsequence, namesConsequence } from "../text/intent.ts";
import { shown } from "../text/visible.ts";

export const consequentialHintMissing: Rule = {
  topic: "Hints",
  title: "A tool that spends or destroys is not marked consequential",
  severity: "warning",
  why: "An agent that asks the person only before consequential calls would make this one unasked.",
  fix: "Set consequentialHint: true, and ask the person in the page as well.",
  source: SOURCES.consequentialHint,
  pattern: "hints",
  *checkTool(tool) {
    if (
      tool.form ||
      tool.annotations.consequentialHint ||
      !(describesConsequence(tool) || namesConsequence(tool))
    )
      return;
    yield {
      message: "It speaks of money, a commitment or a loss.",
      evidence: `annotations: ${shown(tool.annotations)}`,
    };
  },
};
