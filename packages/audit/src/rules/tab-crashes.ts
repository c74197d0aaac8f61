import { attemptsOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const tabCrashes: Rule = {
  topic: "Acting and stopping",
  title: "A call crashes the tab",
  severity: "error",
  why: "The person loses the page and whatever they had typed. In Chromium 156, returning a Symbol is enough.",
  fix: "Return plain JSON, and put a limit on what the input can make the tool allocate.",
  source: SOURCES.execute,
  pattern: "errors-as-results",
  *checkProbe(probe) {
    const crashed = attemptsOf(probe).find(({ ending }) => ending === "crashed");
    if (crashed)
      yield { message: "The tab crashed during the call.", evidence: `Called with ${shown(crashed.input)}` };
  },
};
