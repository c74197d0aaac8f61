import { hasSucceeded } from "../probe/attempt.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { wordsOf } from "../text/words.ts";

const SECRET =
  /\b(password( hash)?|(api|secret|private) key|(access|auth|session|refresh) token|ssn|cv[vc]|card number)$/;

export const secretInResult: Rule = {
  topic: "Results",
  title: "A result holds a secret",
  severity: "warning",
  why: "A result goes to the model’s provider and into its logs, and an injected instruction can have it sent on.",
  fix: "Return only the fields that the task needs, and never a whole record.",
  source: SOURCES.security,
  pattern: "least-data",
  *checkProbe({ good }) {
    const keys = [
      ...JSON.stringify(good.reply?.data ?? null).matchAll(/"([\w-]{3,40})":"(?![*•x]{3})[^"]{3}/g),
    ].map((match) => match[1] ?? "");
    const secrets = new Set(keys.filter((key) => SECRET.test(wordsOf(key).join(" "))));
    if (secrets.size === 0 || !hasSucceeded(good)) return;
    // The values stay out of the report.
    yield { message: "Its result has fields that look like secrets.", evidence: [...secrets].join(", ") };
  },
};
