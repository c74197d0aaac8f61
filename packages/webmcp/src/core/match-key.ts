/** For comparing, never for storing: " CAFE " and "Café" give the same key. */
export function matchKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toLowerCase();
}
