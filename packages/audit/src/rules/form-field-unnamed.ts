import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const formFieldUnnamed: Rule = {
  topic: "Forms",
  title: "An agent cannot fill a required field",
  severity: "error",
  why: "A field with no name is left out of the tool’s schema, so the form never passes its own validation.",
  fix: "Give the field a name.",
  source: SOURCES.forms,
  pattern: "form-responds",
  *checkTool({ form }) {
    const field = form?.fields.find(({ name, isRequired }) => isRequired && !name.trim());
    if (!field) return;
    // If the person sends the form, a field may be kept from the agent on purpose.
    yield {
      severity: form?.submitsItself ? "error" : "note",
      message: "A required field has no name.",
      evidence: `A field of type ${field.type}`,
    };
  },
};
