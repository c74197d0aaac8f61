import type { Rule } from "../rule.ts";
import { recordOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const schemaRootUnion: Rule = {
  topic: "Schemas",
  title: "An input schema is a union at the top",
  severity: "error",
  why: "Anthropic’s API refuses anyOf, oneOf and allOf at the top of a tool’s schema, and with it the whole request.",
  fix: "List every parameter in one object, and check in code which go together.",
  source: SOURCES.mcpTools,
  pattern: "validation",
  *checkTool({ inputSchema }) {
    const keyword = ["anyOf", "oneOf", "allOf"].find((one) => one in recordOf(inputSchema));
    if (keyword)
      yield {
        message: `Its inputSchema has ${keyword} at the top.`,
        evidence: shown(recordOf(inputSchema)[keyword]),
      };
  },
};
