import { isLoopback, type Settings } from "../options.ts";
import type { Tool } from "../site.ts";
import { givesApproval, saysItWrites } from "../text/intent.ts";

/** Why a tool may not be called, if it may not. */
export function objectionTo(tool: Tool, { allowWrites }: Settings): string | undefined {
  if (tool.origin !== new URL(tool.page).origin && !isLoopback(tool.origin))
    return "it belongs to another origin";
  if (tool.via.length > 0 && givesApproval(tool)) return "it would approve what an earlier call prepared";
  if (allowWrites) return undefined;
  if (!tool.annotations.readOnlyHint) return "it is not marked read-only, and there is no --allow-writes";
  if (tool.annotations.consequentialHint || saysItWrites(tool) === "certain") {
    return "it seems to write whatever its hint says, and there is no --allow-writes";
  }
  return undefined;
}
