import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const schemaMisplaced: Rule = {
  topic: "Schemas",
  title: "The schema is under a name that browsers ignore",
  severity: "error",
  why: "Other APIs call it parameters or input_schema. A browser drops those, so an agent sees a tool with no parameters.",
  fix: "Call it inputSchema.",
  source: SOURCES.inputSchema,
  pattern: "validation",
  *checkTool({ registration }) {
    const members = registration?.members ?? [];
    const stray = members.find((member) => /^(parameters|params|schema|input_?schema)$/i.test(member));
    if (!stray || members.includes("inputSchema")) return;
    yield {
      message: `It has ${stray} and no inputSchema.`,
      evidence: `Registered with ${members.join(", ")}`,
    };
  },
};
