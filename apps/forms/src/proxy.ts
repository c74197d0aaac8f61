import { withSiteHeaders } from "@webmcp-reference/site-kit/proxy";
import type { NextRequest, NextResponse } from "next/server";
import { bookingOrigin } from "@/features/repair/booking-site.ts";
import { isVisitorId, VISITOR_COOKIE } from "@/features/shell/visitor-cookie.ts";

export function proxy(request: NextRequest): NextResponse {
  // A policy belongs to the document, and the router reaches /repair from any page without loading a new one.
  const response = withSiteHeaders(request, {
    frames: [bookingOrigin()],
    noStore: /^\/(staff|tickets|warranty)\b/.test(request.nextUrl.pathname),
  });
  // Set before any form is sent, so that both halves of a double submit come from one visitor.
  if (request.method === "GET" && !isVisitorId(request.cookies.get(VISITOR_COOKIE)?.value)) {
    const secure = request.headers.get("x-forwarded-proto")?.startsWith("https");
    response.cookies.set(VISITOR_COOKIE, crypto.randomUUID(), {
      httpOnly: true,
      sameSite: "lax",
      secure,
      maxAge: 30 * 24 * 60 * 60,
    });
  }
  return response;
}

export const config = { matcher: "/((?!_next/static|icon.svg).*)" };
