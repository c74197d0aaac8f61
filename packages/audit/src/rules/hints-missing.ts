import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { namesRead } from "../text/intent.ts";
import { shown } from "../text/visible.ts";

export const hintsMissing: Rule = {
  topic: "Hints",
  title: "A tool does not say whether it only reads",
  severity: "warning",
  why: "Without readOnlyHint an agent must assume that a call changes something, and may ask the person before every search.",
  fix: "Set readOnlyHint, untrustedContentHint and consequentialHint on every tool.",
  source: SOURCES.security,
  pattern: "hints",
  *checkTool(tool) {
    const { registration } = tool;
    if (!registration || "readOnlyHint" in registration.annotations) return;
    const evidence = `annotations: ${shown(registration.annotations)}`;
    if (namesRead(tool))
      yield { message: "Its name says that it reads, and it has no readOnlyHint.", evidence };
    else if (Object.keys(registration.annotations).length === 0)
      yield { severity: "note", message: "It has no hints.", evidence };
  },
};
