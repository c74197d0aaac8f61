import { attemptedNames, isSiteKeyed } from "../read/policy.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

export const agentClusterOff: Rule = {
  topic: "Registration and headers",
  title: "A header opts the page out of origin isolation",
  severity: "error",
  why: "Chromium refuses WebMCP to a page that can still set document.domain.",
  fix: "Remove the header, or send Origin-Agent-Cluster: ?1.",
  source: SOURCES.imperative,
  pattern: "kill-switch",
  *checkPage(page) {
    const names = attemptedNames(page);
    if (!isSiteKeyed(page) || names.length === 0) return;
    yield {
      message: `Chromium refuses ${clip(names.join(", "))} on this page.`,
      evidence: "Origin-Agent-Cluster: ?0",
    };
  },
};
