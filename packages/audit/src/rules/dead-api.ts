import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";

const CALLED_AND_MISSING =
  /\.(provideContext|clearContext|unregisterTool) is not a function|reading '(provideContext|clearContext|unregisterTool|registerTool)'/;

export const deadApi: Rule = {
  topic: "Registration and headers",
  title: "The page uses a part of the API that is gone",
  severity: "error",
  why: "navigator.modelContext, provideContext, clearContext and unregisterTool were removed. Behind a feature test, the page fails in silence.",
  fix: "Call document.modelContext.registerTool(tool, { signal }), and abort the signal to remove the tool.",
  source: SOURCES.api,
  pattern: "polyfill",
  *checkPage({ lostTools, uncaughtErrors, documents }) {
    for (const { name, through } of lostTools) {
      yield {
        tool: name,
        message: "It is offered only through a removed API, so no current agent sees it.",
        evidence: `Given a stand-in, the page called ${through}`,
      };
    }
    for (const error of uncaughtErrors) {
      const dead = CALLED_AND_MISSING.exec(error);
      if (dead)
        yield { message: "A call to a removed API threw.", evidence: error, subject: dead[1] ?? dead[2] };
    }
    for (const { attributes } of documents.flatMap(({ forms }) => forms)) {
      const dead = attributes.filter((name) => /^tool-(name|description|autosubmit)$/.test(name));
      if (dead.length === 0 || attributes.includes("toolname")) continue;
      yield {
        message: "A form is no tool, because its attributes have no hyphen today.",
        evidence: dead.join(", "),
        subject: "form",
      };
    }
  },
};
