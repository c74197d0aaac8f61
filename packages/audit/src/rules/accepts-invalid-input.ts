import { acceptanceOf } from "../probe/acceptance.ts";
import { type Attempt, evidenceOf, type Trial } from "../probe/attempt.ts";
import { errorIf, type Rule } from "../rule.ts";
import { typesOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { isEnglish, wordsOf } from "../text/words.ts";

/** A format only annotates, and any value has a truth. */
const isMinor = ({ fault: { kind, parameter } }: Trial): boolean =>
  kind === "format" || typesOf(parameter.schema).includes("boolean");

/** In any language, a sentence that brings up the faulty parameter, and only now, is about the fault. */
function namesParameter({ fault, attempt: { reply } }: Trial, good: Attempt): boolean {
  const name = wordsOf(fault.parameter.name).join(" ");
  const names = (message = ""): boolean => ` ${wordsOf(message).join(" ")} `.includes(` ${name} `);
  return reply?.flag !== "success" && names(reply?.message) && !names(good.reply?.text);
}

/** Whether it answered as it does to the nearest valid input, and passed nothing else on. */
function wasForgiven({ fault, attempt, forgiven }: Trial): boolean {
  const trace = ({ reply, happenings }: Attempt): string =>
    JSON.stringify([
      reply?.text,
      happenings.flatMap((one) => (one.kind === "request" && one.method !== "GET" ? one.body : [])),
    ]);
  const [first, second] = forgiven.map(trace);
  if (first === second) return trace(attempt) === first;
  // Its answer changes on every call, as a total or a time does, so only an echo shows that the value was used.
  const sent = JSON.stringify(fault.value ?? "undefined").replace(/^"|"$/g, "");
  const echo =
    typeof fault.value === "object" ? "unexpected|\\[object" : sent.slice(0, 4000).replace(/\W/g, "\\$&");
  return !new RegExp(`(?<![\\w:-])(${echo}|NaN)(?![\\w:])`).test(trace(attempt).slice(0, 5000));
}

export const acceptsInvalidInput: Rule = {
  topic: "Input",
  title: "A tool accepts what its schema forbids",
  severity: "error",
  why: "Browsers check nothing against a schema. Whatever a model gets wrong, or an attacker makes it send, reaches the tool as it is.",
  fix: "Check the input in execute, against the schema that you advertise, and refuse it by naming the field.",
  source: SOURCES.practices,
  pattern: "validation",
  *checkProbe({ tool, trials, good }) {
    for (const trial of trials) {
      const { fault, attempt } = trial;
      if (namesParameter(trial, good)) continue;
      const acceptance = acceptanceOf(attempt, good);
      if (acceptance !== "accepted" && acceptance !== "unclear") continue;
      // Words alone show success only in a language that the audit can read.
      const isLegible =
        attempt.reply?.flag === "success" ||
        !attempt.reply?.message ||
        isEnglish(`${tool.description} ${attempt.reply.message}`);
      const isProved = acceptance === "accepted" && isLegible && !isMinor(trial) && !wasForgiven(trial);
      const message = isProved
        ? `It took ${fault.what}, and reported success.`
        : `It did not refuse ${fault.what}.${wasForgiven(trial) ? " It may have put a valid value in its place." : ""}`;
      yield {
        severity: errorIf(isProved),
        message,
        evidence: evidenceOf(attempt),
        subject: fault.parameter.label,
      };
    }
  },
};
