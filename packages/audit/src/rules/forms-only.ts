import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

export const formsOnly: Rule = {
  topic: "Forms",
  title: "Some agents see no tools on a page of forms",
  severity: "note",
  why: "Declarative forms are not in the draft. ChatGPT’s browser and the W3C polyfill see only tools that a script registers.",
  fix: "Offer the page’s main job through registerTool as well.",
  source: SOURCES.forms,
  pattern: "polyfill",
  *checkPage({ tools }) {
    if (tools.length === 0 || !tools.every(({ form }) => form)) return;
    const names = tools.map(({ name }) => name);
    yield {
      tool: names.length === 1 ? names[0] : undefined,
      message: "Every tool on the page is a form.",
      evidence: clip(names.join(", ")),
    };
  },
};
