import { questionOn } from "../probe/question.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const questionOutlivesCall: Rule = {
  topic: "Acting and stopping",
  title: "A dialog stays open after its call is cancelled",
  severity: "warning",
  why: "The model has been told that nothing happened. If the person now approves, it happens, and the model may do it again.",
  fix: "Close the dialog when execute’s signal aborts.",
  source: SOURCES.cancel,
  pattern: "confirmation",
  *checkProbe({ cancelled }) {
    if (!cancelled?.question || !cancelled.happenings.some((one) => one.kind === "started" && one.hasSignal))
      return;
    const question = questionOn(cancelled.screen);
    if (question !== undefined)
      yield {
        message: "The person can still approve a call that is over.",
        evidence: `Still shown: ${shown(question)}`,
      };
  },
};
