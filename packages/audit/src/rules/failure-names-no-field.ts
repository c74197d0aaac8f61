import { answerOf, evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { stemsOf, wordSet } from "../text/words.ts";

const GENERAL = wordSet(
  `invalid bad validation input argument parameter request value data failed error type range the is was ok success false true
   code message status please check try again`,
);

export const failureNamesNoField: Rule = {
  topic: "Results",
  title: "A refusal does not name the field",
  severity: "warning",
  why: "Told only “invalid input”, a model has to guess which of its arguments to change.",
  fix: "Name the field and its limits.",
  source: SOURCES.practices,
  pattern: "errors-as-results",
  *checkProbe({ good, trials }) {
    for (const { fault, attempt } of trials) {
      const said =
        attempt.ending === "threw" ? attempt.error : attempt.reply?.hasFailed && attempt.reply.text;
      if (!said || said === answerOf(good)) continue;
      const words = stemsOf(said);
      const isNamed = stemsOf(fault.parameter.label).some((own) => words.includes(own));
      if (
        isNamed ||
        !words.every((word) => GENERAL.has(word)) ||
        !words.some((word) => /invalid|bad|validation/.test(word))
      )
        continue;
      yield { message: `It refused ${fault.what} without naming it.`, evidence: evidenceOf(attempt) };
    }
  },
};
