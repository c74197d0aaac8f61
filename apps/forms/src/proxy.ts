import { modelOrigins } from "@webmcp-reference/site-kit/model-origins";
import { refuseOversize, withSiteHeaders } from "@webmcp-reference/webmcp/next/proxy";
import type { NextRequest, NextResponse } from "next/server";
import { POST_MEGABYTES } from "#lib/post-size.ts";
import { thisBrowser } from "#lib/visitor.ts";
import { bookingOrigin } from "./features/repair/booking-site.ts";

export function proxy(request: NextRequest): NextResponse {
  // A policy belongs to the document, and the router reaches /repair from any page without loading a new one.
  const respond = (): NextResponse =>
    withSiteHeaders(request, {
      connects: modelOrigins(),
      frames: [bookingOrigin()],
      noStore: /^\/(staff|tickets|warranty)\b/.test(request.nextUrl.pathname),
    });
  if (request.method === "GET") return thisBrowser.welcome(request, respond);
  // A post without the cookie comes from a browser that refuses it, and would make a ticket that it cannot open.
  return refuseOversize(request, POST_MEGABYTES) ?? respond();
}

export const config = { matcher: "/((?!_next/static|icon.svg).*)" };
