import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { namesRead } from "../text/intent.ts";
import { clip } from "../text/visible.ts";
import { stemsOf, wordSet } from "../text/words.ts";

const BY_OTHERS = wordSet("review comment post message inbox forum thread feedback tweet testimonial");
const SAID_BY_OTHERS =
  /user[- ](generated|submitted)|(written|posted|left) by (other|customers|users|readers|visitors)/i;

export const untrustedHintMissing: Rule = {
  topic: "Hints",
  title: "Other people’s words are not marked as untrusted",
  severity: "warning",
  why: "A review or a message can hold instructions for the model. The hint lets an agent treat the result as data.",
  fix: "Set untrustedContentHint: true, and keep such text in fields of its own.",
  source: SOURCES.security,
  pattern: "untrusted-content",
  *checkTool(tool) {
    const { name, description, annotations, form } = tool;
    if (form || annotations.untrustedContentHint || !(annotations.readOnlyHint || namesRead(tool))) return;
    const sign =
      stemsOf(name)
        .slice(1)
        .find((word) => BY_OTHERS.has(word)) ?? SAID_BY_OTHERS.exec(description)?.[0];
    if (sign)
      yield { message: `It seems to return other people’s words ("${sign}").`, evidence: clip(description) };
  },
};
