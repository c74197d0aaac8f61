import { headers } from "next/headers";

/** The nonce that `withSiteHeaders` gave this request. Reading it makes the page render per request. */
export async function currentNonce(): Promise<string | undefined> {
  return /'nonce-([^']+)'/.exec((await headers()).get("Content-Security-Policy") ?? "")?.[1];
}
