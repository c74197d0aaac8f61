import { toolsPolicyOf } from "../read/policy.ts";
import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const policyTooWide: Rule = {
  topic: "Registration and headers",
  title: "A header lets any frame offer tools",
  severity: "warning",
  why: 'With tools=*, one stray allow="tools" lets a stranger’s frame put its tools and descriptions before the person’s agent.',
  fix: 'Name the origins: tools=(self "https://widget.example").',
  source: SOURCES.policy,
  pattern: "cross-origin",
  *checkPage(page) {
    const policy = toolsPolicyOf(page);
    if (!policy || !/(^|[\s(])\*([\s)]|$)/.test(policy)) return;
    yield {
      message: "The tools feature may be passed to every origin.",
      evidence: `Permissions-Policy: tools=${policy}`,
    };
  },
};
