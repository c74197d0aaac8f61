// Most of a run's time goes on making top-level documents. This says which rules can have cheaper ones.
import path from "node:path";
import { closureOf, NotStandalone } from "../standalone/closure.ts";
import { SUITE_DIR } from "./load-rules.ts";
import type { Rule } from "./rule.ts";
import type { Shortcuts } from "./tab.ts";

/** A bare page has no BFCache, opens no windows, and is never shown. */
const NEEDS_TAB = /leaveAndRestore|openPopup|\bopen\(|_blank|focus|activeElement|userActivation/;
/** A navigation that is under way would outlive a rewrite, and replace the next rule's document. */
const MAY_NAVIGATE = /prepare|location|history|<form|\.forms/;

const NONE: Shortcuts = { surface: "tab", staysPut: false };

/** Someone else's rules get none, since nothing has shown that they give the same verdict with them. */
export async function shortcutsFor(rule: Rule): Promise<Shortcuts> {
  if (rule.uses === "devtools" || !rule.absoluteFile.startsWith(path.join(SUITE_DIR, "rules"))) return NONE;
  try {
    const { root, declarations } = await closureOf(rule.inPage ?? rule.run);
    const source = [root.source, ...declarations.values()].join();
    return NEEDS_TAB.test(source) ? NONE : { surface: "bare", staysPut: !MAY_NAVIGATE.test(source) };
  } catch (error) {
    if (error instanceof NotStandalone) return NONE;
    throw error;
  }
}
