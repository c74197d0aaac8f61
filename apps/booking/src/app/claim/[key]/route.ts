import { notFound, redirect } from "next/navigation";
import * as z from "zod/mini";
import { claimBooking } from "#db/bookings.ts";
import { thisBrowser } from "#lib/visitor.ts";

/**
 * A browser withholds cookies from a frame on another site, so a booking made there has no owner. The widget
 * links here, in a tab of its own, where cookies work.
 */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ key: string }> },
): Promise<never> {
  const key = z.uuid().safeParse((await params).key);
  if (!key.success) notFound();
  await claimBooking(key.data, await thisBrowser.keep());
  redirect("/bookings");
}
