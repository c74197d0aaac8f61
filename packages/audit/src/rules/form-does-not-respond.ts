import { evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const formDoesNotRespond: Rule = {
  topic: "Results",
  title: "A form handles the call and does not answer it",
  severity: "error",
  why: "The page calls preventDefault and not respondWith. The action runs, the agent is told that it failed, and it tries again.",
  fix: "When event.agentInvoked is true, call event.respondWith with the result. In React, use onSubmit and the nativeEvent.",
  source: SOURCES.forms,
  pattern: "form-responds",
  *checkProbe({ tool, good }) {
    if (!tool.form || good.ending !== "rejected" || !/respondWith|programming error/i.test(good.error ?? ""))
      return;
    yield { message: "Its submit handler gave the agent no answer.", evidence: evidenceOf(good) };
  },
};
