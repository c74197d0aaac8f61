import type { NextRequest } from "next/server";
import { searchSlots } from "#features/slots/search.ts";

/** As with a server action, a refusal travels in the body: the request itself went well. */
export async function GET(request: NextRequest): Promise<Response> {
  return Response.json(await searchSlots(Object.fromEntries(request.nextUrl.searchParams)));
}
