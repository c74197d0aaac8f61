import { errorIf, type Rule } from "../rule.ts";
import { subschemasOf, typesOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const arrayWithoutItems: Rule = {
  topic: "Schemas",
  title: "A list does not say what it holds",
  severity: "error",
  why: "Some clients refuse every tool on the page when one array has no items.",
  fix: "Add items, even if it is only {}.",
  source: SOURCES.mcpTools,
  pattern: "validation",
  *checkTool({ inputSchema }) {
    for (const [pointer, schema] of subschemasOf(inputSchema)) {
      if (!typesOf(schema).includes("array") || "items" in schema) continue;
      yield {
        severity: errorIf(!schema.prefixItems),
        message: `The array at ${pointer} has no items.`,
        evidence: shown(schema),
        subject: pointer,
      };
    }
  },
};
