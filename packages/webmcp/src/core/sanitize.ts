const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}`;
const EMOJI = String.raw`\p{Extended_Pictographic}`;
const SHAPED_SCRIPT = String.raw`[^\p{scx=Latn}\p{scx=Grek}\p{scx=Cyrl}\p{scx=Zyyy}\p{scx=Zinh}${INVISIBLE}]`;

/** An invisible character can spell out text that a model reads and a person cannot. These few do a visible job. */
const NEEDED = [
  // The flags of England, Scotland and Wales.
  String.raw`\p{RGI_Emoji_Tag_Sequence}`,
  // An emoji's style, a keycap's, and the joiner within an emoji.
  String.raw`(?<=${EMOJI})[\uFE0E\uFE0F]|(?<=[#*\d])\uFE0F(?=\u20E3)`,
  String.raw`(?<=[${EMOJI}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=${EMOJI})`,
  // One joiner or glyph selector, as Persian, Indic scripts, Mongolian and Japanese names have.
  String.raw`[\p{Join_Control}\p{Variation_Selector}\u034F\u180E](?<=${SHAPED_SCRIPT}.)`,
  // One direction mark after right-to-left text.
  String.raw`[\u200E\u200F\u061C](?<=[[\p{sc=Arab}\p{sc=Hebr}]--${INVISIBLE}][^${INVISIBLE}]*.)`,
];

// These are no literals, because a new Next.js app's TypeScript target refuses the v flag in one.
const NEEDED_OR_HIDDEN = new RegExp(`(${NEEDED.join("|")})|${INVISIBLE}`, "gv");
const CONTROL = /(?![\n\t])\p{Cc}/gu;

/** Normalises text and removes what could hide or disguise part of it. Markup stays: render it as text. */
export function cleanText(raw: string, { multiline = false }: { multiline?: boolean } = {}): string {
  const visible = /^[ -~]*$/.test(raw)
    ? raw
    : raw
        .replace(/\p{Surrogate}/gu, "\uFFFD")
        .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
        .replace(CONTROL, "")
        .normalize("NFC")
        .replace(NEEDED_OR_HIDDEN, "$1")
        .normalize("NFC");
  return (multiline ? visible : visible.replace(/[ \n\t]+/g, " ")).trim();
}

/** The link as a browser reads it, or null unless it is http(s) and carries no user name or password. */
export function cleanLink(raw: string): string | null {
  const typed = cleanText(raw);
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) return null;
  const url = new URL(typed);
  return url.username || url.password ? null : url.href;
}
