import type { Rule } from "../rule.ts";
import { parametersOf } from "../schema/walk.ts";
import { BUDGETS, SOURCES } from "../sources.ts";

export const nameTooLong: Rule = {
  topic: "Names and descriptions",
  title: "A name is over its budget",
  severity: "warning",
  why: "Every name goes into each of the model’s prompts, and Chrome’s guidance allows 30 characters.",
  fix: "Shorten it to a verb and a noun, and leave the rest to the description.",
  source: SOURCES.security,
  pattern: "descriptions",
  *checkTool({ name, inputSchema }) {
    for (const own of [name, ...parametersOf(inputSchema).map((parameter) => parameter.name)]) {
      if (own.length <= BUDGETS.name) continue;
      yield {
        message: `A name has ${own.length} characters, and the budget is ${BUDGETS.name}.`,
        evidence: own,
        subject: own,
      };
    }
  },
};
