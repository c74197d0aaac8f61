import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const duplicateName: Rule = {
  topic: "Names and descriptions",
  title: "Two tools have one name",
  severity: "error",
  why: "Of two forms with one name only the first is a tool. Two frames may share a name, and then most agents cannot tell the tools apart.",
  fix: "Give each tool a name of its own, or make one tool with a parameter that says which.",
  source: SOURCES.registerTool,
  pattern: "descriptions",
  *checkPage({ documents }) {
    const owners = new Map<string, string>();
    for (const { url, listed, forms, registrations } of documents) {
      const scripts = new Set(registrations.filter(({ rejection }) => !rejection).map(({ name }) => name));
      for (const { name } of listed) {
        const claims = forms.filter((form) => form.name === name && form.description !== null).length;
        if (claims > 1) {
          yield {
            tool: name,
            message: "Several forms have this name, and only the first is a tool.",
            evidence: `${claims} forms in ${url}`,
          };
        } else if (claims === 1 && scripts.has(name)) {
          // A page may register a script tool in place of a form, for agents that see no forms.
          yield {
            tool: name,
            severity: "warning",
            message: "A form and a script share this name.",
            evidence: url,
          };
        }
        const other = owners.get(name);
        if (other)
          yield {
            tool: name,
            severity: "warning",
            message: "Two frames offer this name.",
            evidence: `${other} and ${url}`,
          };
        owners.set(name, url);
      }
    }
  },
};
