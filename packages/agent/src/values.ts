export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every text and number in a JSON value, each with its path, such as `address.city`. */
export function leavesOf(value: unknown, path = ""): [path: string, text: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([key, item]) => leavesOf(item, path ? `${path}.${key}` : key));
  }
  return typeof value === "string" || typeof value === "number" ? [[path, String(value)]] : [];
}

/** Without case, accents or punctuation. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Every key, text and number in a JSON value. A key can carry as much as a value. */
export function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (isRecord(value)) return Object.entries(value).flatMap(textsOf);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}

/** A letter of a script that has no spaces between words, or none before a particle. */
export const UNSPACED =
  /(?=\p{L})[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const SEAM = new RegExp(`(?<=${UNSPACED.source})(?=\\w)|(?<=\\w)(?=${UNSPACED.source})`, "gu");

/** Sets an address or a number apart from such letters, and gives its full-width characters their usual form. */
export const spacedOut = (text: string): string => text.normalize("NFKC").replace(SEAM, " ");
