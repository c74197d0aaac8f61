import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { namesRead, saysItWrites } from "../text/intent.ts";
import { clip } from "../text/visible.ts";

export const hintContradictsName: Rule = {
  topic: "Hints",
  title: "A hint contradicts the tool’s name",
  severity: "error",
  why: "Agents call read-only tools without asking, and repeat them freely.",
  fix: "Set readOnlyHint: false. If it really stores nothing, rename it.",
  source: SOURCES.readOnlyHint,
  pattern: "hints",
  *checkTool(tool) {
    if (tool.annotations.consequentialHint && namesRead(tool) && !saysItWrites(tool)) {
      const message = "It has consequentialHint, though its name says that it only reads.";
      yield { severity: "warning", message, evidence: clip(tool.description) };
    }
    const writes = tool.annotations.readOnlyHint && saysItWrites(tool);
    if (!writes) return;
    const message = `It has readOnlyHint, though its ${writes === "certain" ? "name says" : "name or description suggests"} that it changes something.`;
    yield { severity: errorIf(writes === "certain"), message, evidence: clip(tool.description) };
  },
};
