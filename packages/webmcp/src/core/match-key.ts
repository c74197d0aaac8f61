/** For comparing, never for storing: " CAFE " and "Café" give the same key. */
export function matchKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F\p{DI}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toLowerCase();
}
