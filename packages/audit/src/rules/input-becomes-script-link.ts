import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const inputBecomesScriptLink: Rule = {
  topic: "Input",
  title: "Input becomes a link that runs script",
  severity: "error",
  why: "A javascript: link runs in your origin when the person clicks it, and escaping does not stop it.",
  fix: "Parse the address, and take only http and https.",
  source: SOURCES.injection,
  pattern: "untrusted-content",
  *checkProbe({ planted }) {
    for (const { parameter, tag, attempt } of planted) {
      const link = attempt.screen?.scriptLinks.find((href) => href.includes(tag));
      if (link)
        yield {
          message: `A javascript: address sent in ${parameter} became a link.`,
          evidence: `href=${shown(link)}`,
          subject: parameter,
        };
    }
  },
};
