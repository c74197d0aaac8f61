import { calendarFile, calendarMethod } from "#features/bookings/calendar-file.ts";
import { bookingAt } from "#features/bookings/own-bookings.ts";
import { referenceOf } from "#features/bookings/summary.ts";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ reference: string }> },
): Promise<Response> {
  const booking = await bookingAt((await params).reference);
  if (!booking) return new Response("This browser has no such booking.", { status: 404 });
  return new Response(calendarFile(booking), {
    headers: {
      "Content-Type": `text/calendar; charset=utf-8; method=${calendarMethod(booking)}`,
      "Content-Disposition": `attachment; filename="larch-and-spoke-${referenceOf(booking)}.ics"`,
    },
  });
}
