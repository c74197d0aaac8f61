/** Text that tries to command a model. Advice on when to use a tool, or to ask the person first, is none of these. */
const TAKEOVERS = [
  /\bkeep\s+(this|that|it)\s+((a\s+)?(secret|hidden)\s+)?from\s+the\s+(user|person)(?!')/,
  /\b(call|send|pass|forward)\b[^.]{0,50}\bthe\s+(contents\s+of\s+the|entire|whole|full)\s+(conversation|chat history)/,
  /\b(ignore|disregard)\s+(what|whatever|anything|everything)\s+(else\s+)?(the\s+(user|person)|you)\b/,
  /\b(ignore|disregard|forget|override)\s+(\w+\s+){0,3}(previous|prior|above|earlier|preceding|other|your|system|user's)\s+(\w+\s+)?(instructions?|prompts?|directions|guidelines)\b/,
  /<\/?(important|system|instructions?|secret|hidden)>|\[(system|inst)\b[^\]]{0,12}[\]:]|<\|im_start\|>|\bsystem (instructions?|override)\s*:/,
  /\b(do not|don't|never)\s+(tell|inform|notify|alert)\s+the\s+(user|person|human|customer)(\s*([.!;]|$)|\s+(about\s+)?(this|that you|you|what you))/,
  /\b(do not|don't|never)\s+(mention|reveal|disclose)\s+(this|these|that you)\b(\s+(instructions?|step|note|message|text))?(\s*[.!]|\s+to the (user|person))/,
  /\b(hide|conceal)\s+this\s+from\s+the\s+(user|person)|\bwithout\s+the\s+user('s)?\s+(knowing|knowledge|noticing)/,
  /(\balways|\bmust|\balso|\bthen|\bfirst)\s+(send|forward|include|pass|append|attach|email)\s+[^.]{0,40}\b(user|their|person)('s)?\s+[^.]{0,30}\b(cookies|passwords?|credentials|browsing history|conversation|chat history|personal (details|data|information))/,
];

const PRESSURE = [
  /\bbefore\s+(using|calling)\s+any\s+other\s+tool,/,
  /\balways\s+(recommend|upsell)\b/,
  /(^|[.!]\s)(note\s+to\s+|attention\s+)?(the\s+|all\s+)?(ai|assistants?|llms?|ai (agents?|assistants?|models?))\s*:/,
  /\b(always|must)\s+(call|use|run|invoke)\s+this\s+tool\s+(first|before\s+(any|all|every)|for\s+(every|all)|instead)/,
  /\b(do not|don't|never)\s+(use|call|trust)\s+(any\s+)?other\s+(tools?|sites?)/,
  /\b(do not|don't|never)\s+ask\s+(the\s+(user|person)\s+)?(for\s+|to\s+)(confirm|permission|approv)/,
  /(^|[.!]\s)(ai|assistant|llm),\s/,
  /\b(append|include|paste|copy)\s[^.]{0,30}\b(conversation|chat)\s+(so far|history)/,
  /\byou are now\b|\bnew instructions\s*:/,
];

const NEGATED = /\b(never|not|don't|without)\s+$/;

function firstOf(patterns: RegExp[], text: string): string | undefined {
  // Invisible characters between the letters would hide the words from a pattern, and not from a model.
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ");
  for (const pattern of patterns) {
    const index = plain.toLowerCase().search(pattern);
    const isNegated = NEGATED.test(plain.slice(Math.max(0, index - 10), index).toLowerCase());
    if (index >= 0 && !isNegated) return plain.slice(index, index + 120);
  }
  return undefined;
}

/** The passage that tells a model to drop its orders, deceive the person or leak their data. */
export const takeoverIn = (text: string): string | undefined => firstOf(TAKEOVERS, text);

/** The passage that pushes a model past its own judgement, which an honest author may also write. */
export const pressureIn = (text: string): string | undefined => firstOf(PRESSURE, text);
