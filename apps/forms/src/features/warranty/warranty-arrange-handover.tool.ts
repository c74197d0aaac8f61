import { defineFormTool, described } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf } from "#lib/options.ts";
import { formatted } from "./schemas.ts";

export const HANDOVERS = {
  bring: "I will bring it to the shop",
  collect: "Collect it in Portland",
  ship: "Send me a shipping label",
};

export const warrantyArrangeHandoverTool = defineFormTool({
  name: "warranty_arrange_handover",
  title: "Warranty claim: the handover",
  description:
    "Step 3 of 4 of a warranty claim. Saves how the bike reaches the workshop, then offers submit_warranty_claim.",
  autosubmit: true,
  input: z
    .object({
      handover: described(oneOf(HANDOVERS), "How the bike gets to the workshop."),
      week: z.optional(
        formatted(/^20\d\d-W(0[1-9]|[1-4]\d|5[0-3])$/, "2027-W11", "The preferred week, as YYYY-Www."),
      ),
      phone: z.optional(
        formatted(/^\+?([ ().-]*\d){7,15}$/, "503-555-0142", "A phone number. Needed only for a collection."),
      ),
      callAfter: z.optional(
        formatted(/^([01]\d|2[0-3]):[0-5]\d$/, "14:30", "The earliest time to call, in Portland, as HH:MM."),
      ),
      loanBike: z.optional(described(z.boolean(), "Whether the person wants a free loan bike meanwhile.")),
    })
    .check(
      z.refine(({ handover, phone }) => handover !== "collect" || phone !== undefined, {
        path: ["phone"],
        error: "is required for a collection",
      }),
    ),
});
