import { evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const resultUnreadable: Rule = {
  topic: "Results",
  title: "A tool returns nothing that an agent can read",
  severity: "error",
  why: "A result travels as JSON. Nothing, a cycle or a BigInt ends as “undefined” or as an error, although the tool has run, so the model tries again.",
  fix: "Return a plain object that says what happened.",
  source: SOURCES.execute,
  pattern: "errors-as-results",
  *checkProbe({ good }) {
    const returned = good.happenings.find((one) => one.kind === "returned");
    const evidence = evidenceOf(good);
    if (returned?.value === "other" && good.ending !== "crashed")
      yield { message: "Its result cannot be written as JSON.", evidence };
    else if (returned?.value === "nothing" && good.ending === "answered") {
      yield {
        severity: "warning",
        message: "It returned undefined, which the draft turns into an error.",
        evidence,
      };
    }
  },
};
