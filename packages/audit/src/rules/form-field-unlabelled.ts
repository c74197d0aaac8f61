import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

export const formFieldUnlabelled: Rule = {
  topic: "Forms",
  title: "A form’s field has no label",
  severity: "warning",
  why: "A field is described to an agent by its label or its toolparamdescription. A placeholder, a title and aria-label are not passed on.",
  fix: "Add a <label>, which helps people too, or toolparamdescription.",
  source: SOURCES.forms,
  pattern: "form-responds",
  *checkTool({ form }) {
    for (const { name, type, isDescribed } of form?.fields ?? []) {
      if (name && !isDescribed)
        yield {
          message: `An agent sees only the name of ${name}.`,
          evidence: `A field of type ${type}`,
          subject: name,
        };
    }
  },
};
