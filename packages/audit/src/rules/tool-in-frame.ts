import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip } from "../text/visible.ts";

export const toolInFrame: Rule = {
  topic: "Registration and headers",
  title: "Some agents cannot see a tool in a frame",
  severity: "warning",
  why: "ChatGPT’s browser and Playwright’s page.webmcp list only the tools of the top document.",
  fix: "Register it in the top document, and pass the call on to the frame.",
  source: SOURCES.getTools,
  pattern: "cross-origin",
  *checkPage({ tools }) {
    const atTop = new Set(tools.filter(({ frame }) => !frame).map(({ name }) => name));
    for (const { name, frame } of tools) {
      if (frame && !atTop.has(name))
        yield { tool: name, message: "Only a frame offers it.", evidence: clip(frame) };
    }
  },
};
