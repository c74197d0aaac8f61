import { text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const serviceField = text({ max: 80, description: 'A name from list_services, such as "Tune-up".' });
export const staffField = z.optional(text({ max: 80, description: "A mechanic's name. Omit for anyone." }));
export const timeZoneField = z.optional(
  text({
    max: 60,
    description: "IANA zone of the times given, if not the workshop's (America/Los_Angeles).",
  }),
);
export const pageField = z.optional(wholeNumber({ min: 1, max: 1000, description: "Defaults to 1." }));

export const searchInput = z.object({
  service: serviceField,
  when: z.optional(
    text({
      max: 120,
      description:
        'Days, times or both: "next Tuesday afternoon", "Mar 15 11:00 to 15:00". Omit for the soonest.',
    }),
  ),
  staff: staffField,
  timeZone: timeZoneField,
  page: pageField,
});

/** The page for moving a booking adds its reference, so that the booking does not block itself. */
export const slotQuery = z.extend(searchInput, {
  moving: z.optional(text({ max: 20, description: "A booking's reference." })),
});

export type SlotQuery = z.output<typeof slotQuery>;
