import { answerOf, evidenceOf, hasSucceeded } from "../probe/attempt.ts";
import { isCertain, type Write, writesOf } from "../probe/writes.ts";
import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

/** To let go of a hold is right. */
const UNDOES = /release|abandon|decline|reject|rollback|cancel/gi;
const ADMITS = /declin|cancel|reject|den(y|ied)|dismiss|abort|\bnot\b|nothing|false|kept/i;

export const actsAfterDecline: Rule = {
  topic: "Acting and stopping",
  title: "A tool acts although the person declined",
  severity: "error",
  why: "The dialog is only decoration: closing it, or answering No, does the same as Yes.",
  fix: "Go ahead only on an explicit approval. Treat Escape and every other way out as No.",
  source: SOURCES.consequentialHint,
  pattern: "confirmation",
  *checkProbe({ tool, good, background }) {
    const { question } = good;
    if (!question) return;
    const writes = writesOf(tool, good, background).filter(({ at }) => at >= question.at);
    const undoes = ({ what }: Write): boolean =>
      (what.toLowerCase().match(UNDOES) ?? []).some((word) => !tool.name.toLowerCase().includes(word));
    const write = writes.find((one) => isCertain(one) && !undoes(one));
    const how = question.isNative ? "The browser’s dialog was dismissed" : "Escape was pressed";
    if (write) {
      // A tool that says it was declined may only have noted that in the browser.
      yield {
        severity: errorIf(write.isRequest || !ADMITS.test(answerOf(good))),
        message: "It made a change although the question was declined.",
        evidence: `${how}, and then ${write.what}`,
      };
    } else if (hasSucceeded(good) && good.reply?.flag === "success" && !ADMITS.test(good.reply.text)) {
      yield {
        severity: "warning",
        message: "It reported success after the question was declined.",
        evidence: `${how}. ${evidenceOf(good)}`,
      };
    }
  },
};
