import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { describesConsequence, namesConsequence } from "../text/intent.ts";
import { clip } from "../text/visible.ts";

export const formSendsItself: Rule = {
  topic: "Forms",
  title: "A consequential form is sent with no review",
  severity: "warning",
  why: "With toolautosubmit the agent’s values go straight to the page, and a form has no hint with which to warn an agent.",
  fix: "Remove toolautosubmit, so that the person reads the form and sends it.",
  source: SOURCES.forms,
  pattern: "form-review",
  *checkTool(tool) {
    if (!tool.form?.submitsItself || !(namesConsequence(tool) || describesConsequence(tool))) return;
    yield {
      message: "It has toolautosubmit, and it speaks of money, a commitment or a loss.",
      evidence: clip(tool.description),
    };
  },
};
