import { soundsRefused } from "../probe/acceptance.ts";
import { type Attempt, attemptsOf, evidenceOf } from "../probe/attempt.ts";
import type { Reply } from "../probe/reply.ts";
import { describe, isCertain, isMeasuring, writesOf } from "../probe/writes.ts";
import { errorIf, type Problem, type Rule } from "../rule.ts";
import { isRecord, recordOf } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { SOURCES } from "../sources.ts";
import { namesRead } from "../text/intent.ts";

const MISSES = /^.{0,60}\b(not found|does not exist|no such)\b.{0,60}$/i;
const ADMITS_FALLBACK = /cached|stale|fallback|offline|retry|estimate/i;

/** The server turned down the tool's writes, or failed all its requests, and the tool said nothing of it. */
function* refusedByServer(tool: Tool, attempt: Attempt): Generator<Problem> {
  const writes = new Set(
    writesOf(tool, attempt)
      .filter(isCertain)
      .map(({ what }) => what),
  );
  const requests = attempt.happenings
    .filter((one) => one.kind === "request")
    .filter((one) => !isMeasuring(one));
  const sent = writes.size > 0 ? requests.filter((one) => writes.has(describe(one))) : requests;
  const [first] = sent;
  // To a read, 404 may be an answer.
  if (!first || !sent.every(({ status = 0 }) => status >= (writes.size > 0 ? 400 : 500))) return;
  const { flag, text = "" } = attempt.reply ?? {};
  yield {
    severity: errorIf((flag === "success" || (first.status ?? 0) >= 500) && !ADMITS_FALLBACK.test(text)),
    message: `The server answered ${describe(first)} with ${first.status}, and the tool reported no failure.`,
    evidence: evidenceOf(attempt),
  };
}

function isPlainlyMisflagged(
  tool: Tool,
  { data, isMcp, hasFailed, message }: Reply,
  isFaulty: boolean,
): boolean {
  // A hook may wrap the site's own { ok: false } as MCP content. The model can still read that.
  if (isMcp && isRecord(data) && data.ok !== true) return false;
  if (isFaulty) return hasFailed || isMcp;
  // To a question, "invalid" or "not found" may be the answer.
  const isQuestion = tool.annotations.readOnlyHint || namesRead(tool);
  if (isQuestion && !recordOf(data).error && /^\W*(invalid|failed\s*[:.])/i.test(message)) return false;
  if (isQuestion && !hasFailed) return false;
  // After a valid call, a log or a record may tell of someone else's failure.
  const filled = Object.values(recordOf(data)).filter(
    (value) => !/^(null|\[\]|\{\}|0|false)$/.test(JSON.stringify(value)),
  );
  return filled.length <= 2 && message.length < 200 && !message.includes("\n");
}

export const failureLooksLikeSuccess: Rule = {
  topic: "Results",
  title: "A failure looks like success",
  severity: "error",
  why: "A client goes by the flag. It shows the call as done, and the model tells the person so.",
  fix: "Mark every failure with isError: true, and check the server’s answer before you report success.",
  source: SOURCES.mcpTools,
  pattern: "errors-as-results",
  *checkProbe(probe) {
    const { tool, good, trials } = probe;
    for (const attempt of attemptsOf(probe)) {
      const { reply } = attempt;
      // A choice such as status: "failed" asks for failures.
      if (!reply || reply.flag === "failure" || probe.choices.includes(attempt)) continue;
      const evidence = evidenceOf(attempt);
      const isFaulty = trials.some((trial) => trial.attempt === attempt);
      const tellsOfFailure =
        reply.hasFailed ||
        (reply.flag === "success" && MISSES.test(reply.message)) ||
        (isFaulty && soundsRefused(reply, good));

      if (tellsOfFailure && reply.flag === "success") {
        const message = reply.isMcp
          ? "It reports a failure as MCP content without isError."
          : "Its flag says success, and its words say otherwise.";
        yield {
          severity: errorIf(isPlainlyMisflagged(tool, reply, isFaulty)),
          message,
          evidence,
        };
      } else if (tellsOfFailure) {
        yield {
          severity: "note",
          message: "Only its words tell of a failure, so MCP clients show it as a success.",
          evidence,
        };
      } else if (!soundsRefused(reply, { ...good, reply: undefined })) yield* refusedByServer(tool, attempt);
    }
  },
};
