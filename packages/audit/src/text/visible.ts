const UNSEEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out what could move a terminal's cursor, start a line, reorder words or hide in them. */
export const visible = (text: string): string =>
  text.replace(UNSEEN, (character) =>
    character === "\n" ? "\\n" : `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`,
  );

export const clip = (text: string, most = 160): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}… (${count(text.length)} characters)` : text;

export const count = (number: number): string => number.toLocaleString("en");

export const plural = (number: number, noun: string): string =>
  `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** A value as short JSON, for evidence. */
export const shown = (value: unknown, most = 200): string =>
  clip(
    JSON.stringify(value, (_key, part: unknown) =>
      typeof part === "string" ? clip(part, most / 2) : part,
    ) ?? "nothing",
    most,
  );
