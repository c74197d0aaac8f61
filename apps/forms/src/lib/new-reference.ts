/** Crockford's base 32, which leaves out the letters that are misread as digits. */
export const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export const formatReference = (code: string): string => `LS-${code.slice(0, 4)}-${code.slice(4)}`;

/** Forty random bits, so one reference says nothing about another. */
export function newReference(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return formatReference(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(""));
}
