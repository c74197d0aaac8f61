import { hash } from "node:crypto";
import { cookies, headers } from "next/headers";
import type { NextRequest, NextResponse } from "next/server";

const DAY_SECONDS = 24 * 60 * 60;
const COOKIE_DAYS = 30;

// A browser drops a Secure cookie sent over plain http, which is how a workshop room is served.
const privately = (request: Pick<Headers, "get">, days: number) => ({
  httpOnly: true,
  sameSite: "lax" as const,
  secure: request.get("x-forwarded-proto")?.startsWith("https") ?? false,
  maxAge: days * DAY_SECONDS,
});

/** Cookies on localhost are shared between ports, so start `name` with the site's own. */
export async function setPrivateCookie(name: string, value: string, days = COOKIE_DAYS): Promise<void> {
  (await cookies()).set(name, value, privately(await headers(), days));
}

/** Each method names the visitor by a hash of the cookie, so that nothing stored or logged lets anyone pose as them. */
export interface VisitorCookie {
  current: () => Promise<string | undefined>;
  /** Sets the cookie, or gives it its full time again. */
  keep: () => Promise<string>;
  /** Makes this browser a stranger, for the next person at it. */
  replace: () => Promise<string>;
  /** For a proxy. The cookie then comes with the first page, so that parallel first calls share one visitor. */
  welcome: (request: NextRequest, respond: () => NextResponse) => NextResponse;
}

export function visitorCookie(name: string, days = COOKIE_DAYS): VisitorCookie {
  const secretIn = (jar: { get: (name: string) => { value: string } | undefined }): string | undefined =>
    jar.get(name)?.value.match(/^[\da-f-]{36}$/)?.[0];

  async function set(secret: string = crypto.randomUUID()): Promise<string> {
    await setPrivateCookie(name, secret, days);
    return hash("sha256", secret);
  }

  return {
    async current() {
      const secret = secretIn(await cookies());
      return secret && hash("sha256", secret);
    },
    keep: async () => set(secretIn(await cookies())),
    replace: () => set(),
    welcome(request, respond) {
      if (secretIn(request.cookies)) return respond();
      const secret = crypto.randomUUID();
      request.cookies.set(name, secret);
      const response = respond();
      response.cookies.set(name, secret, privately(request.headers, days));
      return response;
    },
  };
}

/** Names the time since this browser last signed out of `site`, for the inspector's `visit`. It opens nothing. */
export async function currentVisit(site: string): Promise<string | undefined> {
  return (await cookies()).get(`${site}_visit`)?.value;
}

/** Call at a sign-out, so that the inspector forgets what it showed. */
export async function endVisit(site: string): Promise<void> {
  // As long as browsers allow, since a framed widget learns of the sign-out only when it is next shown.
  await setPrivateCookie(`${site}_visit`, crypto.randomUUID(), 400);
}
