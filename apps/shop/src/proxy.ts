import { modelOrigins } from "@webmcp-reference/site-kit/model-origins";
import { refuseOversize, withSiteHeaders } from "@webmcp-reference/webmcp/next/proxy";
import type { NextRequest, NextResponse } from "next/server";
import { thisBrowser } from "#lib/cookies.ts";

const ACCOUNT_PAGES = /^\/(checkout|orders|wishlist)/;

export function proxy(request: NextRequest): NextResponse {
  const policy = { connects: modelOrigins(), noStore: ACCOUNT_PAGES.test(request.nextUrl.pathname) };
  return refuseOversize(request) ?? thisBrowser.welcome(request, () => withSiteHeaders(request, policy));
}

export const config = { matcher: "/((?!_next/static|pictures/|icon.svg).*)" };
