import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

export const pageCanBeFramed: Rule = {
  topic: "Registration and headers",
  title: "Any site can frame a page that asks for approval",
  severity: "note",
  why: "A site that frames the page can dress up its dialog, and trick the person into a click.",
  fix: "Send Content-Security-Policy: frame-ancestors with the origins that may frame it.",
  source: SOURCES.security,
  pattern: "cross-origin",
  *checkPage({ tools, headers }) {
    const names = tools
      .filter(({ annotations, frame }) => annotations.consequentialHint && !frame)
      .map(({ name }) => name);
    if (
      names.length === 0 ||
      headers["x-frame-options"] ||
      /frame-ancestors/i.test(headers["content-security-policy"] ?? "")
    )
      return;
    yield {
      message: `It offers ${clip(names.join(", "))}, and does not limit who frames it.`,
      evidence: "No frame-ancestors, and no X-Frame-Options",
    };
  },
};
