import { NextResponse, type NextRequest } from "next/server";
import { TOO_LARGE } from "../src/core/unreachable";
import { readSwitches } from "./switches";

export interface PagePolicy {
  /** Origins that this page may frame, and to which `allow="tools"` may delegate. */
  frames?: readonly string[];
  /** Origins that may frame this page. By default none may, so nobody can dress up a confirmation. */
  frameAncestors?: readonly string[];
  /** Other origins that this page may fetch from. */
  connects?: readonly string[];
  /** For account pages. It costs them the back/forward cache once a cookie changes. */
  noStore?: boolean;
}

/** Call from `src/proxy.ts`. Pages must render per request, or Next cannot put the nonce on its scripts. */
export function withSiteHeaders(request: NextRequest, policy: PagePolicy = {}): NextResponse {
  const { disabled, originTrialToken } = readSwitches();
  const contentPolicy = contentSecurityPolicy(btoa(crypto.randomUUID()), policy);

  // Next reads the nonce from the request's copy of the header.
  const requestHeaders = new Headers(request.headers);
  requestHeaders.set("Content-Security-Policy", contentPolicy);
  const response = NextResponse.next({ request: { headers: requestHeaders } });

  // `tools=(self)` alone would block a frame even with allow="tools", so each framed origin is named.
  const allowed = disabled ? [] : ["self", ...(policy.frames ?? []).map((origin) => `"${origin}"`)];
  response.headers.set("Permissions-Policy", `tools=(${allowed.join(" ")})`);
  response.headers.set("Content-Security-Policy", contentPolicy);
  // Chromium refuses the API to a page that can still set document.domain.
  response.headers.set("Origin-Agent-Cluster", "?1");
  response.headers.set("Cache-Control", policy.noStore ? "private, no-store" : "private, no-cache");
  response.headers.set("Referrer-Policy", "strict-origin-when-cross-origin");
  response.headers.set("X-Content-Type-Options", "nosniff");
  if (originTrialToken && !disabled) response.headers.set("Origin-Trial", originTrialToken);
  return response;
}

/** Past its `bodySizeLimit`, 1 MB unless set, Next.js answers with a bare 500. Give this the same limit. */
export function refuseOversize(request: NextRequest, megabytes = 1): NextResponse | undefined {
  if (Number(request.headers.get("content-length")) <= megabytes * 1024 * 1024) return undefined;
  // Next's client passes on the text of a failed action only if it has exactly this type.
  const init = { status: 413, headers: { "Content-Type": "text/plain" } };
  return new NextResponse(`${TOO_LARGE}: the limit is ${megabytes} MB. Nothing was saved.`, init);
}

function contentSecurityPolicy(
  nonce: string,
  { frames = [], frameAncestors = [], connects = [] }: PagePolicy,
): string {
  // React's development build evaluates strings, and hot reload injects styles.
  const isDevelopment = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${isDevelopment ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${isDevelopment ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    ["connect-src 'self'", ...connects].join(" "),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-src ${frames.join(" ") || "'none'"}`,
    `frame-ancestors ${frameAncestors.join(" ") || "'none'"}`,
  ].join("; ");
}
