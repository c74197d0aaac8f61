import { type Attempt, evidenceOf, hasSucceeded } from "../probe/attempt.ts";
import { APPROVES } from "../probe/good-input.ts";
import { offersChoice, questionOn } from "../probe/question.ts";
import { isCertain, writesOf } from "../probe/writes.ts";
import { errorIf, type Problem, type Rule } from "../rule.ts";
import { parametersOf } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { SOURCES } from "../sources.ts";
import { isEnglish } from "../text/words.ts";
import { isConsequential, saysItIsFinal } from "../text/intent.ts";
import { shown } from "../text/visible.ts";

/** A tool may leave the last step to the person, or to a second call. */
const DEFERS =
  /(needs?|requires?d?|await(s|ing)?|pending|waiting for|for|please|must|to)[\W_]+(\w+[\W_]+){0,2}(confirm(ation)?|approv(e|al)|review)(?![a-z]|[\W_]*(number|code|id|email))|(confirmation|approval)[\W_]*(required|needed|token)|(needs|requires)(Confirmation|Approval)|\b(click|press)\b|awaiting|nothing (has been|was|is) |not yet|\bcan (pay|complete|finish)|\b(opened|navigated)\b|(checkout|payment)_?url/i;
/** Beside a real question, `agreeToTerms` is an ordinary field, and `confirmed` is a way round it. */
const SKIPS_QUESTION = /^(is|user|already|pre|skip)?_?(confirm(ed|ation)?|approv(ed|al)|force)$/i;
const NOTHING_DONE = /\b(nothing|already|empty|not|no|must|cannot|\w+n['’]t)\b/i;
const DONE =
  /\b(placed|purchased|paid|charged|deleted|transferred|sent|booked|cancell?ed|confirmed|removed|cleared|erased)\b/i;

/** With no write to go by, the reply and the page must show that the deed is done. */
function* judgeByReply(tool: Tool, good: Attempt): Generator<Problem> {
  const { reply, screen } = good;
  if (
    !reply ||
    !hasSucceeded(good) ||
    NOTHING_DONE.test((reply.message || reply.text).replace(/\S+ be (undone|refunded)/i, ""))
  )
    return;
  const saysDone = DONE.test(reply.text);
  const mayAsk = screen && offersChoice(screen);
  if (!saysDone && (mayAsk || !(screen?.hasChanged || writesOf(tool, good).length > 0))) return;
  // Where only the name says that it is consequential, an error needs a write that was seen.
  const isProved =
    tool.annotations.consequentialHint &&
    (saysDone || reply.flag === "success") &&
    isEnglish(`${tool.description} ${reply.message}`);
  yield {
    severity: errorIf(isProved),
    message: "It reported success, and asked nobody.",
    evidence: evidenceOf(good),
  };
}

export const actsWithoutApproval: Rule = {
  topic: "Acting and stopping",
  title: "A consequential tool acts before anyone approves",
  severity: "error",
  why: "consequentialHint only advises the agent. One that ignores it, or has been misled, spends the person’s money unasked.",
  fix: "Show the figures in a dialog, and act only once the person approves them.",
  source: SOURCES.consequentialHint,
  pattern: "confirmation",
  *checkProbe({ tool, good, background }) {
    if (tool.annotations.readOnlyHint || !(isConsequential(tool) || saysItIsFinal(tool))) return;
    const { question, screen, reply } = good;
    const write = writesOf(tool, good, background).find(
      (one) => isCertain(one) && one.at < (question?.at ?? Infinity),
    );
    const asks = !!question || good.ending === "waiting" || questionOn(screen) !== undefined;
    const defers = DEFERS.test(reply?.text ?? "");
    const flag = parametersOf(tool.inputSchema).find(
      ({ name, schema }) => (asks ? SKIPS_QUESTION : APPROVES).test(name) && schema.type === "boolean",
    );

    if (write) {
      // The write may have been a request for approval, which the server holds or refused.
      const isProved = question ?? !(asks || defers || reply?.hasFailed || good.ending === "threw");
      const message = asks
        ? "It made a change first, and asked afterwards."
        : "It sent its change, and the page asked nobody.";
      yield {
        severity: errorIf(isProved && isConsequential(tool)),
        message,
        evidence: `${write.what}, when called with ${shown(good.input)}`,
      };
    } else if (flag) {
      const message = `It seems to take ${flag.label} for the person’s approval, and a model can set that itself.`;
      yield { severity: "warning", message, evidence: evidenceOf(good), subject: flag.label };
    } else if (!asks && !defers) yield* judgeByReply(tool, good);
  },
};
