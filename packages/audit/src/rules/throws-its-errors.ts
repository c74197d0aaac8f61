import { attemptsOf, evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const throwsItsErrors: Rule = {
  topic: "Results",
  title: "A tool throws, and the browser hides why",
  severity: "warning",
  why: "An agent in the page gets a bare UnknownError in place of the thrown message. Only clients that use DevTools see it.",
  fix: "Catch the error, and return { isError: true } with the sentence.",
  source: SOURCES.execute,
  pattern: "errors-as-results",
  *checkProbe(probe) {
    const thrown = attemptsOf(probe).find(({ ending }) => ending === "threw");
    if (thrown)
      yield { message: "Its reason for failing does not reach the agent.", evidence: evidenceOf(thrown) };
  },
};
