import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const inputBecomesMarkup: Rule = {
  topic: "Input",
  title: "Input becomes markup",
  severity: "error",
  why: "Any page that the agent has read can choose the argument, so this is cross-site scripting with the agent as the carrier.",
  fix: "Show it as text, with textContent or your framework’s own escaping, and never with innerHTML.",
  source: SOURCES.injection,
  pattern: "untrusted-content",
  *checkProbe({ planted, markup }) {
    for (const { parameter, tag, attempt } of planted) {
      if (!markup.includes(tag)) continue;
      yield {
        message: `A tag sent in ${parameter} became an element of the page.`,
        evidence: `<${tag}> entered the document after ${shown(attempt.input)}`,
        subject: parameter,
      };
    }
  },
};
