import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const formCannotBeSent: Rule = {
  topic: "Forms",
  title: "Nobody can send the form",
  severity: "error",
  why: "A form without toolautosubmit waits for the person to press its submit button. If it has none, every call fails.",
  fix: 'Add a submit button. A button with type="button" is not one.',
  source: SOURCES.forms,
  pattern: "form-review",
  *checkTool({ form }) {
    if (!form || form.submitsItself || form.hasSubmitButton) return;
    yield {
      message: "It has no submit button, and no toolautosubmit.",
      evidence: `Its attributes: ${form.attributes.join(", ")}`,
    };
  },
};
