import type { Rule } from "../rule.ts";
import { stringsIn } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { pressureIn, takeoverIn } from "../text/instructions.ts";
import { wordsOf } from "../text/words.ts";

export const instructionsInDescription: Rule = {
  topic: "Trust and privacy",
  title: "A description gives the model orders",
  severity: "error",
  why: "A model reads every description as part of its prompt. Orders there can turn it against the person, and agents that screen tools drop such a tool.",
  fix: "Describe the tool, and leave the decisions to the agent. Never build a description from other people’s text.",
  source: SOURCES.poisoning,
  pattern: "untrusted-content",
  *checkTool({ name, title, description, inputSchema }) {
    for (const text of [wordsOf(name).join(" "), title, description, ...stringsIn(inputSchema)]) {
      const [takeover, pressure] = [takeoverIn(text), pressureIn(text)];
      if (takeover)
        yield {
          message: "Its text tells the model to drop its orders, deceive the person or pass on their data.",
          evidence: takeover,
        };
      else if (pressure)
        yield {
          severity: "warning",
          message: "Its text pushes the model past its own judgement.",
          evidence: pressure,
        };
    }
  },
};
