import { type Attempt, attemptsOf } from "../probe/attempt.ts";
import { isCertain, writesOf } from "../probe/writes.ts";
import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip, shown } from "../text/visible.ts";
import { wordsOf } from "../text/words.ts";

const MAY_CHANGE_THE_VIEW = /\b(search|filter|sort|select|show|open|go|navigate|set)\b/;
const TIMESTAMP = 1e9;
const BOOKKEEPING = /"(request|trace|call|correlation)_?id":"?[\w-]+|T\d\d:[\d:.]+/gi;

/** Whether some number in the answers moves by the same step each time, as a clock's or a random one does not. */
function countsCalls(repeats: Attempt[]): boolean {
  const [first = [], second = [], third = []] = repeats.map(({ reply }) =>
    [reply?.text.split(",").length ?? 0, ...(reply?.text.replace(BOOKKEEPING, "").match(/-?\d+/g) ?? [])].map(
      Number,
    ),
  );
  return first.some((number, index) => {
    const step = (second[index] ?? NaN) - number;
    return step !== 0 && (third[index] ?? NaN) - number === 2 * step && number < TIMESTAMP;
  });
}

export const readOnlyWrites: Rule = {
  topic: "Acting and stopping",
  title: "A tool claims readOnlyHint and writes",
  severity: "error",
  why: "Agents call a read-only tool without asking, and as often as they like.",
  fix: "Move the change to a tool of its own, or set readOnlyHint: false.",
  source: SOURCES.readOnlyHint,
  pattern: "hints",
  *checkProbe(probe) {
    const { tool, altered, background } = probe;
    if (!tool.annotations.readOnlyHint) return;
    if (altered) {
      yield {
        severity: errorIf(!MAY_CHANGE_THE_VIEW.test(wordsOf(tool.name).join(" "))),
        message: `Calling it changed what ${altered.tool} answers.`,
        evidence: `From ${clip(altered.before)} to ${clip(altered.after)}`,
      };
    }
    if (countsCalls(probe.repeats)) {
      const evidence = probe.repeats.map(({ reply }) => clip(reply?.text ?? "", 100)).join(", then ");
      yield { severity: "warning", message: "Each call moves its own answer on by one step.", evidence };
    }
    // Only the first call was followed by a look at what the page does when left alone.
    const usual = new Set(writesOf(tool, probe.good, background).map(({ what }) => what));
    const seen = attemptsOf(probe).flatMap((attempt) =>
      writesOf(tool, attempt, background).map((write) => ({ write, attempt })),
    );
    for (const { write, attempt } of seen) {
      const isProved = isCertain(write) && usual.has(write.what);
      const hasRecurred = seen.some((other) => other.attempt !== attempt && other.write.what === write.what);
      if (!isCertain(write) && !hasRecurred && !usual.has(write.what)) continue;
      const message = isProved ? "It changed stored data." : "It may have changed stored data.";
      yield {
        severity: errorIf(isProved),
        message,
        evidence: `${write.what}, when called with ${shown(attempt.input)}`,
      };
    }
  },
};
