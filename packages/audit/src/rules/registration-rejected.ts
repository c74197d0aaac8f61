import { forbidsTools, isSiteKeyed } from "../read/policy.ts";
import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

export const registrationRejected: Rule = {
  topic: "Registration and headers",
  title: "The browser refused a tool",
  severity: "error",
  why: "A refused registration is only a rejected promise. The page looks fine, and the agent never sees the tool.",
  fix: "Correct what the browser names. Abort a tool’s signal before you register its name again, and catch the promise.",
  source: SOURCES.registerTool,
  pattern: "tools-by-state",
  *checkPage(page) {
    for (const { registrations, listed, isTop } of page.documents) {
      // The rules on headers give the cause.
      if (isTop && (forbidsTools(page) || isSiteKeyed(page))) continue;
      for (const [index, { name, rejection, exposedTo }] of registrations.entries()) {
        const wasRetried = registrations
          .slice(index + 1)
          .some((later) => later.name === name && !later.rejection);
        if (!rejection || wasRetried) continue;
        const isFrameBarred = !isTop && rejection.startsWith("NotAllowedError");
        const message = listed.some((tool) => tool.name === name)
          ? "It was registered twice, and the second was refused."
          : isFrameBarred
            ? 'Its frame may not offer tools. If it should, it needs allow="tools" and a Permissions-Policy that names its origin.'
            : "It was refused, so no agent can see it.";
        const evidence = `${rejection}${exposedTo.length > 0 ? ` (exposedTo: ${shown(exposedTo)})` : ""}`;
        // A page is right to bar a frame that it does not trust.
        yield { tool: name, severity: errorIf(!isFrameBarred), message, evidence };
      }
    }
  },
};
