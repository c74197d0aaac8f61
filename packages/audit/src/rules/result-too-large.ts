import { type Attempt, attemptsOf, evidenceOf } from "../probe/attempt.ts";
import { errorIf, type Rule } from "../rule.ts";
import { BUDGETS, SOURCES } from "../sources.ts";
import { count } from "../text/visible.ts";

export const resultTooLarge: Rule = {
  topic: "Results",
  title: "A result is over its budget",
  severity: "error",
  why: "Chrome’s guidance allows 1,500 characters. A far longer result crowds out the task, and agents cut or refuse it.",
  fix: "Return a page of the fields that matter, and say how to get the next.",
  source: SOURCES.security,
  pattern: "paging",
  *checkProbe(probe) {
    // A result that echoes the probe's own long text is that text's doing.
    const attempts = attemptsOf(probe).filter(
      ({ input }) => JSON.stringify(input).length < BUDGETS.result / 3,
    );
    const sizeOf = ({ reply }: Attempt): number => reply?.text.length ?? 0;
    const [largest] = attempts.toSorted((one, other) => sizeOf(other) - sizeOf(one));
    if (!largest || sizeOf(largest) <= BUDGETS.result) return;
    yield {
      severity: errorIf(sizeOf(largest) > BUDGETS.result * 10),
      message: `It returned ${count(sizeOf(largest))} characters, and the budget is ${count(BUDGETS.result)}.`,
      evidence: evidenceOf(largest),
    };
  },
};
