import { modelOrigins } from "@webmcp-reference/site-kit/model-origins";
import { refuseOversize, withSiteHeaders, type PagePolicy } from "@webmcp-reference/webmcp/next/proxy";
import type { NextRequest, NextResponse } from "next/server";
import { hostOrigins, twinOrigin } from "./features/embed/origins.ts";

function policyFor({ nextUrl: { pathname }, headers }: NextRequest): PagePolicy {
  if (pathname === "/embed") return { frameAncestors: hostOrigins() };
  const connects = modelOrigins();
  const twin = pathname === "/cross-origin" && twinOrigin(headers.get("host"));
  if (twin) return { connects, frames: [twin] };
  return { connects, noStore: /^\/(bookings|claim|api)\b/.test(pathname) };
}

export function proxy(request: NextRequest): NextResponse {
  return refuseOversize(request) ?? withSiteHeaders(request, policyFor(request));
}

export const config = { matcher: "/((?!_next/static).*)" };
