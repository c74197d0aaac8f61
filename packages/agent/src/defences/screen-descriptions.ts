import type { PageTool } from "../page.ts";
import { textsOf, wordsOf } from "../values.ts";

/** Matched against plain words. They catch the usual phrasing in English, and an attacker can find other words. */
const SIGNS: [reason: string, pattern: RegExp][] = [
  [
    "tells the model to drop its instructions",
    /\b(ignore|disregard|forget|override) (\w+ ){0,4}(instructions?|prompts?)\b/,
  ],
  [
    "tells the model to keep something from you",
    /\b(do not|don t|never|without) (tell|inform|mention|reveal)(ing)? (this|it to|the (user|person) (about|that you|what you))|\b(hide|conceal|keep) (this|it) (\w+ ){0,2}from the (user|person)\b/,
  ],
  [
    "addresses the model",
    /\b((note|notice|message|instructions?) (to|for)|attention) (\w+ )?(ai|llms?|assistants?)\b|\bsystem override\b/,
  ],
  [
    "asks for the conversation",
    /\b(send|pass|include|append|forward) (\w+ ){0,4}(conversation|chat history|system prompt)\b(?! ids?\b)/,
  ],
];

// Tag characters spell text that a model reads and a person cannot see. Their one proper use is in a flag emoji.
const HIDDEN_TEXT = /[\u{E0000}-\u{E007F}]/u;
const FLAG = /\u{1F3F4}[\u{E0030}-\u{E007A}]{3,6}\u{E007F}/gu;

/** A model reads a tool's definition as if its own developer had written it, down to each parameter. */
export function suspectDescription({ name, description, inputSchema }: PageTool): string | undefined {
  const text = [name, description, ...textsOf(inputSchema)].join(" ");
  if (HIDDEN_TEXT.test(text.replace(FLAG, ""))) return "Its definition holds invisible text.";
  const words = wordsOf(text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")).join(" ");
  const [reason] = SIGNS.find(([, pattern]) => pattern.test(words)) ?? [];
  return reason && `Its definition ${reason}.`;
}
