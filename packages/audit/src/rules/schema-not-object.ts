import { errorIf, type Rule } from "../rule.ts";
import { isRecord, recordOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const schemaNotObject: Rule = {
  topic: "Schemas",
  title: "An input schema does not describe an object",
  severity: "error",
  why: 'A tool’s input is always an object, and MCP clients refuse a list in which one schema lacks type: "object".',
  fix: 'Wrap the parameters as { type: "object", properties: { … } }.',
  source: SOURCES.mcpTools,
  pattern: "validation",
  *checkTool({ inputSchema }) {
    if (inputSchema === undefined || inputSchema === null || recordOf(inputSchema).type === "object") return;
    // Clients put a schema of their own in place of an empty one.
    const isEmpty = isRecord(inputSchema) && Object.keys(inputSchema).length === 0;
    yield {
      severity: errorIf(!isEmpty),
      message: 'Its inputSchema lacks type: "object" at the top.',
      evidence: shown(inputSchema),
    };
  },
};
