import { acceptanceOf } from "../probe/acceptance.ts";
import { parseResult, readReply } from "../probe/reply.ts";
import { isCertain, writesOf } from "../probe/writes.ts";
import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

/** Time for the cancellation to reach the tool. */
const GRACE_MS = 100;

export const ignoresCancellation: Rule = {
  topic: "Acting and stopping",
  title: "A tool carries on after it is cancelled",
  severity: "error",
  why: "The person pressed Stop and the agent was told that the call is over, yet the work goes ahead.",
  fix: "Pass execute’s signal to fetch and to any wait, and check it before you change anything.",
  source: SOURCES.cancel,
  pattern: "cancellation",
  *checkProbe({ tool, good, cancelled, background }) {
    const at = cancelled?.cancelledAt;
    if (!cancelled || at === undefined || cancelled.ending !== "cancelled" || cancelled.question) return;
    // Chromium 150 does not tell a tool that it is cancelled, and a form has no signal.
    if (!cancelled.happenings.some((one) => one.kind === "started" && one.hasSignal)) return;

    const usual = new Set(writesOf(tool, good, background).map(({ what }) => what));
    const late = writesOf(tool, cancelled, background).find(
      (write) => isCertain(write) && usual.has(write.what) && write.at > at + GRACE_MS,
    );
    // What a request had already set in motion cannot be called back, and the page is right to record it.
    const begun = cancelled.happenings
      .filter((one) => one.kind === "request")
      .filter((one) => one.at < at + GRACE_MS);
    const mayHaveWritten = begun.some(({ method }) => method !== "GET");
    if (late) {
      const evidence = `${late.what}, ${Math.round(late.at - at)} ms after the cancellation`;
      yield {
        severity: errorIf(!mayHaveWritten),
        message: "It made a change after the caller had cancelled.",
        evidence,
      };
    }

    const ended = cancelled.happenings.find((one) => one.kind === "returned" || one.kind === "threw");
    const ranOn = Math.round((ended?.at ?? 0) - at);
    // A Next.js server action takes no signal.
    if (
      ended?.kind !== "returned" ||
      ranOn < 2 * GRACE_MS ||
      begun.some(({ headers }) => headers["next-action"])
    )
      return;
    const reply = readReply(parseResult(ended.json ?? null));
    if (
      acceptanceOf({ ...good, reply }, good) !== "accepted" ||
      /cancel|abort|stop/i.test(reply.text.replace(good.reply?.text ?? "", ""))
    )
      return;
    yield {
      severity: errorIf(!tool.annotations.readOnlyHint && begun.length === 0 && cancelled.screen?.hasChanged),
      message: "It ran to its end after the caller had cancelled.",
      evidence: `${ranOn} ms after the cancellation, execute returned ${clip(reply.text)}`,
    };
  },
};
