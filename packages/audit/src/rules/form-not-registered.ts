import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const formNotRegistered: Rule = {
  topic: "Forms",
  title: "A form that is meant as a tool is not one",
  severity: "error",
  why: "A form needs both toolname and tooldescription, and a name of letters, digits, _, - and dots. Otherwise the browser skips it without a word.",
  fix: "Give it both attributes, and a valid name.",
  source: SOURCES.forms,
  pattern: "form-responds",
  *checkPage({ documents }) {
    for (const { name, description, isShown } of documents.flatMap(({ forms }) => forms)) {
      const evidence = `toolname=${shown(name)} tooldescription=${shown(description)}`;
      if (name && !/^[\w.-]{1,128}$/.test(name))
        yield { tool: name, message: "Its name is not valid.", evidence };
      // To take an attribute off a hidden form is the way to withdraw it.
      else if (!isShown) continue;
      else if (name && description === null)
        yield { tool: name, message: "It has no tooldescription.", evidence };
      else if (!name && description)
        yield { severity: "warning", message: "A form has no toolname.", evidence, subject: description };
    }
  },
};
