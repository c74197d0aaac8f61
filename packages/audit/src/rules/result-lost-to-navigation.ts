import { describe } from "../probe/writes.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const resultLostToNavigation: Rule = {
  topic: "Results",
  title: "A tool loads another page before it answers",
  severity: "warning",
  why: "The document goes, and the result with it. The agent cannot tell whether the call worked.",
  fix: "Return first and navigate afterwards, or change the route without loading a page.",
  source: SOURCES.execute,
  pattern: "navigation",
  *checkProbe({ tool, good }) {
    if (tool.form || good.ending !== "navigated") return;
    const load = good.happenings.find((one) => one.kind === "request" && one.type === "document");
    if (load)
      yield {
        message: "The page was replaced before its result arrived.",
        evidence: `${shown(good.input)} led to ${describe(load)}`,
      };
  },
};
