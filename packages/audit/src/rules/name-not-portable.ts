import type { Rule } from "../rule.ts";
import { parametersOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";

const PORTABLE_TOOL = /^[\w-]{1,64}$/;
const PORTABLE_PARAMETER = /^[\w.-]{1,64}$/;

export const nameNotPortable: Rule = {
  topic: "Names and descriptions",
  title: "Some clients refuse this name",
  severity: "warning",
  why: "WebMCP allows a dot and 128 characters. Several MCP clients and model providers do not, and may refuse the whole list.",
  fix: "Use only letters, digits, _ and -, and at most 64 of them.",
  source: SOURCES.mcpTools,
  pattern: "descriptions",
  *checkTool({ name, inputSchema }) {
    if (!PORTABLE_TOOL.test(name))
      yield { message: "Strict clients refuse the tool’s name.", evidence: name };
    for (const parameter of parametersOf(inputSchema)) {
      if (parameter.path.length > 1 || PORTABLE_PARAMETER.test(parameter.name)) continue;
      yield {
        message: "Strict clients refuse a parameter’s name.",
        evidence: parameter.name,
        subject: parameter.name,
      };
    }
  },
};
