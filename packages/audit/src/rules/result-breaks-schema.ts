import { evidenceOf, hasSucceeded } from "../probe/attempt.ts";
import { errorIf, type Rule } from "../rule.ts";
import { judge } from "../schema/validate.ts";
import { isRecord, recordOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";

export const resultBreaksSchema: Rule = {
  topic: "Results",
  title: "A result does not match the tool’s outputSchema",
  severity: "error",
  why: "Browsers do not check results, and MCP clients do: they reject the call after it has run.",
  fix: "Check the result against the schema, or correct the schema.",
  source: SOURCES.outputSchema,
  pattern: "validation",
  *checkProbe({ tool, good }) {
    const schema = tool.registration?.outputSchema;
    if (!isRecord(schema) || !good.reply || !hasSucceeded(good)) return;
    const { data, isMcp, flag } = good.reply;
    const { verdict, why } = judge(schema, data);
    if (verdict !== "invalid") return;
    // With no flag, this may be a refusal in plain words. As MCP content, the schema may describe the wrapping.
    const isProved =
      (flag === "success" || Object.keys(good.input).length === 0) &&
      !(isMcp && recordOf(schema.properties).content);
    yield {
      severity: errorIf(isProved),
      message: `Its result breaks the schema: ${why}.`,
      evidence: evidenceOf(good),
    };
  },
};
