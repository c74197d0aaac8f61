import { cookies, headers } from "next/headers";

const DAY_SECONDS = 24 * 60 * 60;

/** Cookies on localhost are shared between ports, so start `name` with the site's own. */
export async function setPrivateCookie(name: string, value: string, days = 30): Promise<void> {
  // A browser drops a Secure cookie sent over plain http, which is how a workshop room is served.
  const secure = (await headers()).get("x-forwarded-proto")?.startsWith("https") ?? false;
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", secure, maxAge: days * DAY_SECONDS });
}

/** Names the time since this browser last signed out of `site`, for the inspector's `visit`. It opens nothing. */
export async function currentVisit(site: string): Promise<string | undefined> {
  return (await cookies()).get(`${site}_visit`)?.value;
}

/** Call at a sign-out, so that the inspector forgets what it showed. */
export async function endVisit(site: string): Promise<void> {
  await setPrivateCookie(`${site}_visit`, crypto.randomUUID());
}
