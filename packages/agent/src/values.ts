export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every text and number in a JSON value, each with the name of the field that holds it. */
export function leavesOf(value: unknown, field = ""): [field: string, text: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, field));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, item]) => leavesOf(item, key));
  return typeof value === "string" || typeof value === "number" ? [[field, String(value)]] : [];
}

/** Without case, accents or punctuation. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
