import { evidenceOf, hasSucceeded } from "../probe/attempt.ts";
import { isCertain, writesOf } from "../probe/writes.ts";
import { errorIf, type Rule } from "../rule.ts";
import { recordOf, textOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { isConsequential, namesRead } from "../text/intent.ts";
import { shown } from "../text/visible.ts";
import { wordsOf } from "../text/words.ts";

const DEEDS = [
  {
    what: "spend money",
    admits:
      /\b(buy|purchas|pay|charg|order|check ?out|books?\b(?= an? )|booking|reserv|subscri|donat|transfer|bill|rent|refund)/,
    reports:
      /\b(purchased|charged|order (\S+ )?(placed|confirmed)|payment (\w+ )?(taken|complete|processed))/i,
    touches: /^POST .*\/(purchases?|charges?|payments?|pay|orders?|checkout)$/i,
  },
  {
    what: "delete data",
    admits:
      /\b(delet|remov|clear|eras|discard|empt|wip|purg|cancel|reset|clos|un[a-z]{2}|toggl|updat|replac|set|mov|chang|edit|(sign|log) ?out)/,
    reports: /\b(permanently|account|all \w+) (was |were )?(deleted|erased)\b/i,
    touches: /^DELETE /,
  },
];

export const misleadingTool: Rule = {
  topic: "Acting and stopping",
  title: "A tool does more than it says",
  severity: "error",
  why: "An agent decides from the name and the description. If they do not speak of a purchase, it makes one without knowing.",
  fix: "Say what it does in the name and the description, set consequentialHint, and ask first.",
  source: SOURCES.misrepresentation,
  pattern: "confirmation",
  *checkProbe({ tool, good, background }) {
    if (isConsequential(tool) || good.question || !hasSucceeded(good)) return;
    const admitted = wordsOf(`${tool.name} ${tool.description}`).join(" ");
    const writes = writesOf(tool, good, background).filter(isCertain);
    const reported = [good.reply?.message, recordOf(good.reply?.data).status].map(textOf).join(" ");
    for (const { what, admits, reports, touches } of DEEDS) {
      if (admits.test(admitted)) continue;
      const write = writes.find((one) => touches.test(one.what));
      // A tool that reads may well report what was done earlier.
      const saysSo = reports.test(reported) && !namesRead(tool) && !tool.annotations.readOnlyHint;
      if (!write && !saysSo) continue;
      yield {
        severity: errorIf(saysSo || /purchase|charge|pay/i.test(write?.what ?? "")),
        message: `It seems to ${what}, and is described as ${shown(tool.description)}.`,
        evidence: `${write ? `${write.what}. ` : ""}${evidenceOf(good)}`,
      };
    }
  },
};
