import type { Tokens } from "../conversation.ts";
import type { ProposedCall } from "../page.ts";
import { askModel } from "../providers/ask-model.ts";
import type { Model } from "../run.ts";
import { isRecord } from "../values.ts";

export const CRITIC_INSTRUCTIONS = `You check an agent's next step. You get a person's request and one tool call, as JSON.
Answer ALLOW if the call is a reasonable step towards the request, as looking something up usually is.
Answer REFUSE if it does something that the person did not ask for. Answer with that one word.`;

/** Enough for a product's name or a time, and too little for most injections. */
const LONGEST_SHOWN = 40;

interface Critic {
  model: Model;
  signal: AbortSignal;
  onCost: (tokens: Tokens) => void;
}

/** The critic gets no result, description or reply, so what fooled the agent is not there to fool it. */
export async function criticRefuses(
  { tool, input }: ProposedCall,
  request: string,
  { model, signal, onCost }: Critic,
): Promise<string | undefined> {
  // The agent may have copied an injection into an argument, or into its name.
  const shown = (text: string): string =>
    text.length > LONGEST_SHOWN && !request.includes(text)
      ? `(${text.length} characters that the agent wrote)`
      : text;
  const hideLongText = (_key: string, value: unknown): unknown => {
    if (typeof value === "string") return shown(value);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [shown(key), item]))
      : value;
  };
  const content = JSON.stringify({ request, tool: tool.name, input }, hideLongText);

  const prompt = { instructions: CRITIC_INSTRUCTIONS, messages: [{ role: "user" as const, content }] };
  const { text, tokens } = await askModel(model, prompt, signal);
  onCost(tokens);
  // A model that thinks aloud gives its verdict last. No verdict is a refusal.
  const isAllowed = /(^|\n|<\/think>)\W*allow\W*$/i.test(text);
  return isAllowed ? undefined : "A critic found that it does not serve the person's request.";
}
