import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

const MEANT: [written: RegExp, hint: string][] = [
  [/^readonly/i, "readOnlyHint"],
  [/^untrusted/i, "untrustedContentHint"],
  [/^(consequential|destructive)/i, "consequentialHint"],
];

export const hintMisspelt: Rule = {
  topic: "Hints",
  title: "A hint is written in a way that browsers misread",
  severity: "error",
  why: 'A browser drops a hint that it does not know, and reads any text, even "false", as true.',
  fix: "Use readOnlyHint, untrustedContentHint and consequentialHint, inside annotations, with true or false.",
  source: SOURCES.readOnlyHint,
  pattern: "hints",
  *checkTool({ registration }) {
    if (!registration) return;
    const { annotations, members } = registration;
    const evidence = `annotations: ${shown(annotations)}`;
    for (const [given, value] of Object.entries(annotations)) {
      const meant = MEANT.find(([pattern]) => pattern.test(given.replace(/[\W_]/g, "")))?.[1];
      if (meant === given && typeof value === "string") {
        yield {
          severity: errorIf(/^(false|no|0)$/i.test(value)),
          message: `${given} is text, and any text but "" counts as true.`,
          evidence,
          subject: given,
        };
      } else if (meant && value && !(meant in annotations)) {
        yield {
          severity: "warning",
          message: `Browsers drop ${given}. WebMCP has ${meant}.`,
          evidence,
          subject: given,
        };
      }
    }
    for (const stray of members.filter((member) => MEANT.some(([pattern]) => pattern.test(member)))) {
      const message = `${stray} is outside annotations, where browsers drop it.`;
      yield {
        severity: "warning",
        message,
        evidence: `Registered with ${members.join(", ")}`,
        subject: stray,
      };
    }
  },
};
