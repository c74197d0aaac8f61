import path from "node:path";
import { closureOf, NotStandalone } from "../standalone/closure.ts";
import { SUITE_DIR } from "./load-rules.ts";
import type { Rule } from "./rule.ts";
import type { Surface } from "./tab.ts";

/** A bare page has no BFCache, opens no windows, and is never shown. */
const NEEDS_TAB = /leaveAndRestore|openPopup|\bopen\(|_blank|focus|activeElement|userActivation/;

/** Someone else's rules always get a tab, since nothing has shown that they give the same verdict without one. */
export async function surfaceFor(rule: Rule): Promise<Surface> {
  if (rule.uses === "devtools" || !rule.absoluteFile.startsWith(path.join(SUITE_DIR, "rules"))) return "tab";
  const source = await closureOf(rule.inPage ?? rule.run).then(
    ({ root, declarations }) => [root.source, ...declarations.values()].join(),
    (error: unknown) => (error instanceof NotStandalone ? undefined : Promise.reject(error)),
  );
  return source === undefined || NEEDS_TAB.test(source) ? "tab" : "bare";
}
