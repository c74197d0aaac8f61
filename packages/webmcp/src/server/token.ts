// A token needs no secret. A forged one gains nothing, since a commit acts only on the server's own fresh
// quote, which its sender could have asked for anyway.
import type { Token } from "../core/approval";
import type { Raw } from "../core/input";
import { isPlainObject } from "../core/tidy";

/** The dialog's two minutes, and one for a slow connection. */
const LIFETIME_MS = 3 * 60 * 1000;

async function digestOf(figures: object, { input, key, expires }: Omit<Token, "digest">): Promise<string> {
  const text = JSON.stringify([figures, input, key, expires], (_key, value: unknown) =>
    typeof value === "bigint"
      ? String(value)
      : value instanceof Map || value instanceof Set
        ? [...value]
        : value,
  );
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

export async function issueToken(figures: object, input: Raw, key: string): Promise<Token> {
  const token = { input, key, expires: Date.now() + LIFETIME_MS };
  return { ...token, digest: await digestOf(figures, token) };
}

export async function covers(token: Token, figures: object): Promise<boolean> {
  return Date.now() < token.expires && token.digest === (await digestOf(figures, token));
}

export function isToken(sent: unknown): sent is Token {
  if (!isPlainObject(sent)) return false;
  const { key, expires, digest } = sent;
  const isKey = typeof key === "string" && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(key);
  return isKey && typeof expires === "number" && typeof digest === "string" && digest.length <= 44;
}
