import { acceptanceOf } from "../probe/acceptance.ts";
import { answerOf, evidenceOf, type Probe } from "../probe/attempt.ts";
import type { Reply } from "../probe/reply.ts";
import { errorIf, type Problem, type Rule } from "../rule.ts";
import { parametersOf, recordOf, stringsIn } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { isEnglish, stemsOf, wordSet } from "../text/words.ts";

const SAYS_NOTHING = wordSet(
  `error err e fail failed failure something went wrong an a the has occurred unknown unexpected internal oops sorry please try
   again later request operation tool call execution ok success is status code message reason true false null undefined object`,
);

/** Its keys count too: in { available: 3 } the key is the reason. */
const reasonIn = ({ data }: Reply): string => [...stringsIn(data)].join(" ");

const SPEAKS_OF_INPUT =
  /valid|must|requir|expect|missing|choose|input|argument|param|between|one of|found|unknown|no such/i;

/** However long it is, a refusal that is the same for every fault, and speaks of no input, tells nothing. */
function* sameForEveryFault({ tool, good, trials }: Probe, parameters: string[]): Generator<Problem> {
  const refused = trials.filter(({ attempt }) => acceptanceOf(attempt, good) === "refused");
  const [first] = refused;
  if (!first || new Set(refused.map(({ fault }) => fault.kind)).size < 3) return;
  const said = answerOf(first.attempt);
  const isStock = said !== answerOf(good) && refused.every(({ attempt }) => answerOf(attempt) === said);
  const mayExplain =
    SPEAKS_OF_INPUT.test(said) ||
    !isEnglish(`${tool.description} ${said}`) ||
    stemsOf(said).some((word) => parameters.includes(word));
  if (!isStock || mayExplain) return;
  yield {
    severity: "warning",
    message: "It gave the same answer to every fault, and named none.",
    evidence: evidenceOf(first.attempt),
  };
}

export const failureWithoutReason: Rule = {
  topic: "Results",
  title: "A failure does not say why",
  severity: "error",
  why: "A model that is told only that something failed sends the same input again, or gives up.",
  fix: "Say what was wrong and what would work, such as “copies must be from 1 to 5”.",
  source: SOURCES.practices,
  pattern: "errors-as-results",
  *checkProbe(probe) {
    const { tool, good, unknown, trials } = probe;
    const parameters = parametersOf(tool.inputSchema).flatMap(({ name }) => stemsOf(name));
    for (const attempt of [good, unknown?.attempt ?? good, ...trials.map((trial) => trial.attempt)]) {
      const { reply, error, ending, question } = attempt;
      if (question || stemsOf(error ?? reply?.message ?? "").some((word) => parameters.includes(word)))
        continue;
      const said = ending === "threw" ? error : reply?.hasFailed ? reasonIn(reply) : undefined;
      if (
        said !== undefined &&
        stemsOf(said).every((word) => SAYS_NOTHING.has(word) || /^(e|err)?\d+$/.test(word))
      ) {
        // A tool that reads may be telling the status of something else.
        const mayBeNews = attempt === good && Object.keys(recordOf(reply?.data)).join() === "status";
        yield {
          severity: errorIf(!mayBeNews),
          message: "It failed, and gave no reason.",
          evidence: evidenceOf(attempt),
        };
      } else if (reply && /^(null|false|undefined|)$/.test(reply.text) && reply.text !== good.reply?.text) {
        yield {
          severity: "warning",
          message: "It answered with nothing, where it should say why.",
          evidence: evidenceOf(attempt),
        };
      }
    }
    yield* sameForEveryFault(probe, parameters);
  },
};
