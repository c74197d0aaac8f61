import { type Attempt, evidenceOf } from "../probe/attempt.ts";
import { errorIf, type Rule } from "../rule.ts";
import { judge } from "../schema/validate.ts";
import { SOURCES } from "../sources.ts";

/** The engine's own messages, which no author writes. */
const ENGINE_ERROR =
  /Cannot (read|set) properties of|Cannot (destructure|convert)|is not (a function|iterable|defined)\b|Invalid (time value|array length)/;

const wordsOfError = ({ error, reply }: Attempt): string => error ?? (reply?.hasFailed ? reply.text : "");
const breaks = (attempt: Attempt): boolean => ENGINE_ERROR.test(wordsOfError(attempt));

export const toolBreaks: Rule = {
  topic: "Input",
  title: "A tool breaks on its input",
  severity: "error",
  why: "The tool ran into a programming error. The model learns nothing that it could correct, and whatever came before the error has already happened.",
  fix: "Check the input before you use it, and return a sentence that names the field.",
  source: SOURCES.practices,
  pattern: "validation",
  *checkProbe({ tool, good, trials }) {
    if (breaks(good)) {
      // An invented id can be valid and still name nothing.
      const hasInventedInput =
        Object.keys(good.input).length > 0 && !/requestUserInteraction/.test(wordsOfError(good));
      const isValid = judge(tool.inputSchema, good.input).verdict !== "invalid";
      if (isValid)
        yield {
          severity: errorIf(!hasInventedInput),
          message: "It broke on valid input.",
          evidence: evidenceOf(good),
        };
    }
    for (const { fault, attempt } of trials) {
      if (!breaks(attempt) || wordsOfError(attempt) === wordsOfError(good)) continue;
      const { label, path } = fault.parameter;
      yield {
        severity: errorIf(path.length === 1),
        message: `It broke on ${fault.what}.`,
        evidence: evidenceOf(attempt),
        subject: label,
      };
    }
  },
};
