import { acceptanceOf } from "../probe/acceptance.ts";
import { evidenceOf } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { namesRead } from "../text/intent.ts";
import { stemsOf } from "../text/words.ts";

/** The caller of these may choose a new id. */
const MAKES = /^(create|new|save|upsert|put|register)$/;
const ADMITS_NOTHING_DONE = /:\s*(false|null|0)\b|\b(already|nothing|if)\b/i;

export const actsOnNothing: Rule = {
  topic: "Results",
  title: "It reports a change to something that does not exist",
  severity: "warning",
  why: "Models make up ids. The person is told that the work is done, and nothing has changed.",
  fix: "Look the id up first. If nothing has it, fail, and name the tool that lists the right ones.",
  source: SOURCES.practices,
  pattern: "errors-as-results",
  *checkProbe({ tool, unknown, good }) {
    if (!unknown || tool.annotations.readOnlyHint || namesRead(tool)) return;
    const { parameter, attempt } = unknown;
    const namesExisting =
      stemsOf(parameter).at(-1) === "id" && !stemsOf(tool.name).some((word) => MAKES.test(word));
    const claimsDone =
      acceptanceOf(attempt, good) === "accepted" && !ADMITS_NOTHING_DONE.test(attempt.reply?.text ?? "");
    if (!namesExisting || !claimsDone) return;
    yield {
      message: `It reported success for a made-up ${parameter}.`,
      evidence: evidenceOf(attempt),
      subject: parameter,
    };
  },
};
