import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { clip, plural } from "../text/visible.ts";

export const registeredLate: Rule = {
  topic: "Registration and headers",
  title: "Tools arrive after the page has loaded",
  severity: "note",
  why: "Some clients, such as Playwright’s MCP server, read the list once at the load event, and miss what comes later.",
  fix: "Register the first tools from the HTML, before hydration or any request.",
  source: SOURCES.getTools,
  pattern: "tools-at-load",
  *checkPage({ documents: [top] }) {
    const late = (top?.listed ?? []).flatMap(({ name }) => {
      const first = top?.registrations.find((registration) => registration.name === name);
      return first?.afterLoad ? [first] : [];
    });
    if (late.length === 0) return;
    yield {
      tool: late.length === 1 ? late[0]?.name : undefined,
      message: `${plural(late.length, "tool")} came after load.`,
      evidence: clip(late.map(({ name, afterLoad }) => `${name} after ${afterLoad} ms`).join(", ")),
    };
  },
};
