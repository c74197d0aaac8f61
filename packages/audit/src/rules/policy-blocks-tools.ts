import { attemptedNames, forbidsTools, toolsPolicyOf } from "../read/policy.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

export const policyBlocksTools: Rule = {
  topic: "Registration and headers",
  title: "A header forbids the page’s own tools",
  severity: "error",
  why: "Under Permissions-Policy: tools=() a browser refuses every tool. A polyfill cannot see the header, so the page may seem to work.",
  fix: "Send tools=(self). If the header is a kill switch, keep the page from registering too.",
  source: SOURCES.policy,
  pattern: "kill-switch",
  *checkPage(page) {
    const names = attemptedNames(page);
    if (!forbidsTools(page) || names.length === 0) return;
    yield {
      message: `The page tries to offer ${clip(names.join(", "))}, and its header forbids that.`,
      evidence: `Permissions-Policy: tools=${toolsPolicyOf(page)}`,
    };
  },
};
