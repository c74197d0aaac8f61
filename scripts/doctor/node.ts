import { howToInstallNode } from "../../packages/fetch-program/src/advice.mjs";
import type { System } from "../../packages/fetch-program/src/system.mjs";
import { isRecentNode } from "../bootstrap/node.mjs";
import { fine, warning, type Finding } from "./finding.ts";

/** `own` is the person's Node. `running` is another where the bootstrap found theirs too old. */
export function checkNode(own: string, running: string, system: System): Finding {
  const [yours, ours] = [own, running].map((version) => version.replace("v", ""));
  if (isRecentNode(own)) return fine("Node", `${yours}`);
  return warning(
    "Node",
    `Yours is ${yours}, so the npm scripts use ${ours} from .tools/node.`,
    `To run node or npx here yourself, you need 22.22, or 24 or later. ${howToInstallNode(system)}`,
  );
}
