import type { Rule } from "../rule.ts";
import { stringsIn } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";

/** England, Scotland and Wales have flags made of tag characters. */
const REGIONAL_FLAG = /\u{1F3F4}\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F}/gu;
const NEVER_NEEDED = /[\u{E0000}-\u{E007F}\u202D\u202E]|[^\P{Cc}\t\n\r]|\p{Default_Ignorable_Code_Point}{4}/u;
const HIDDEN = new RegExp(
  String.raw`${NEVER_NEEDED.source}|[\u200B\u2060-\u2069\uFEFF\u202A-\u202C]|(?<=[a-zA-Z])\p{Join_Control}`,
  "u",
);
/** These scripts mark direction or the end of a word with invisible characters. */
const USES_MARKS = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thai}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Laoo}]/u;

export const hiddenCharacters: Rule = {
  topic: "Trust and privacy",
  title: "A tool’s text has characters that people cannot see",
  severity: "error",
  why: "Invisible characters can spell out words that a model reads and a reviewer misses.",
  fix: "Remove them. Clean any text that comes from elsewhere before it goes into a tool.",
  source: SOURCES.poisoning,
  pattern: "untrusted-content",
  *checkTool({ title, description, inputSchema }) {
    for (const text of [title, description, ...stringsIn(inputSchema)]) {
      const plain = text.replace(REGIONAL_FLAG, "");
      const index = plain.search(HIDDEN);
      const isOwnScripts = USES_MARKS.test(plain) && !NEVER_NEEDED.test(plain);
      if (index < 0 || isOwnScripts) continue;
      const tags = plain.match(/[\u{E0020}-\u{E007E}]/gu) ?? [];
      const spelt = tags.map((tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - 0xe0000)).join("");
      yield {
        message: spelt
          ? `Invisible characters spell ${shown(spelt)}.`
          : "It has invisible or control characters.",
        evidence: plain.slice(Math.max(0, index - 30), index + 12),
      };
    }
  },
};
