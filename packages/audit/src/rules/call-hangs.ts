import { attemptsOf, durationOf } from "../probe/attempt.ts";
import { describe } from "../probe/writes.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const callHangs: Rule = {
  topic: "Acting and stopping",
  title: "A call never ends",
  severity: "error",
  why: "Browsers put no time limit on a call. The agent waits until its client gives up, and cannot tell what happened.",
  fix: "Settle on every path, and give each request a time limit. If it is meant to take this long, raise --timeout.",
  source: SOURCES.execute,
  pattern: "cancellation",
  *checkProbe(probe) {
    const hung = attemptsOf(probe).find(({ ending }) => ending === "hung");
    if (!hung) return;
    const open = hung.happenings.find((one) => one.kind === "request" && one.endedAt === undefined);
    const message = `It gave no answer in ${Math.round(durationOf(hung) / 1000)} s, and asked the person nothing.`;
    yield {
      message,
      evidence: `Called with ${shown(hung.input)}${open ? `, it was waiting for ${describe(open)}` : ""}`,
    };
  },
};
