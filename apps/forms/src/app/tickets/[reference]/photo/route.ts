import { ok } from "@webmcp-reference/webmcp";
import { loadPhoto } from "#db/tickets.ts";
import { currentViewer } from "#features/staff/session.ts";
import { readReference } from "#features/tickets/reference.ts";
import { orOutage } from "#lib/outage.ts";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ reference: string }> },
): Promise<Response> {
  const reference = readReference((await params).reference);
  const loaded = await orOutage(async () => {
    const viewer = await currentViewer();
    return ok({ photo: reference && viewer && (await loadPhoto(viewer, reference)) });
  });
  if (!loaded.ok) return new Response(loaded.error, { status: 503 });
  const { photo } = loaded;
  if (!photo) return new Response("There is no such photo.", { status: 404 });
  // The type is one of three picture types and the proxy adds `nosniff`, so an upload never runs as a page.
  return new Response(new Uint8Array(photo.bytes), { headers: { "Content-Type": photo.mediaType } });
}
