import { acceptanceOf } from "../probe/acceptance.ts";
import { evidenceOf } from "../probe/attempt.ts";
import { describe, isCertain, writesOf } from "../probe/writes.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const hidesServerFailure: Rule = {
  topic: "Results",
  title: "A tool reports success while its server is down",
  severity: "warning",
  why: "The model tells the person that there are no results, or that the change is saved, when the request failed.",
  fix: "Check response.ok, and return a failure that says to try again.",
  source: SOURCES.practices,
  pattern: "errors-as-results",
  *checkProbe({ tool, good, serverDown }) {
    if (!serverDown?.reply || /\b500\b|Server Error/.test(serverDown.reply.text)) return;
    const acceptance = acceptanceOf(serverDown, good);
    if (acceptance === "refused" || (acceptance === "unknown" && !/^no\b/i.test(serverDown.reply.message)))
      return;
    const failed = serverDown.happenings.find((one) => one.kind === "request" && one.status === 500);
    // A read that gives its usual answer had a copy to fall back on.
    const hasLostSomething = serverDown.reply.text !== good.reply?.text && tool.annotations.readOnlyHint;
    const hasLostWrite = writesOf(tool, good).some(
      (write) => isCertain(write) && failed && write.what === describe(failed),
    );
    if (!failed || !(hasLostSomething || hasLostWrite)) return;
    yield {
      message: `With ${describe(failed)} made to fail, it reported no failure.`,
      evidence: evidenceOf(serverDown),
    };
  },
};
