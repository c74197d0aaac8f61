import type { Ask, ProposedCall } from "../page.ts";

/**
 * A tool that does not say that it only reads is taken to write, as is every form, since a form has no hints.
 * This question is the agent's own. A site's dialog may follow, and the agent has no means to answer it.
 */
export async function personRefuses(
  call: ProposedCall,
  ask: Ask,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { readOnlyHint, consequentialHint } = call.tool.annotations;
  if ((readOnlyHint && !consequentialHint) || (await ask(call, signal))) return undefined;
  signal.throwIfAborted();
  return "The person declined it. Do not try it again.";
}
