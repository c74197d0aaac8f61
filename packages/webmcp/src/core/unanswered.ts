// The tokens of commits that got no answer. They are stored, since that is when people reload.
import type { Token } from "./approval";

// A browser that blocks storage, as some do in frames, throws at any use. Then they last as long as the page.
const inPage = new Map<string, Token | undefined>();

export function recallToken(request: string): Token | undefined {
  try {
    return inPage.get(request) ?? JSON.parse(sessionStorage.getItem(request) ?? "");
  } catch {
    return undefined;
  }
}

/** Given no token, it forgets the request. */
export function keepToken(request: string, token?: Token): void {
  inPage.delete(request);
  try {
    if (token) sessionStorage.setItem(request, JSON.stringify(token));
    else sessionStorage.removeItem(request);
  } catch {
    inPage.set(request, token);
  }
}
