import { defineFormTool, described, link, text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf } from "#lib/options.ts";
import { formatted, inThePast, onTheCalendar, someOf } from "./schemas.ts";

export const PARTS = {
  frame: "Frame",
  fork: "Fork",
  wheels: "Wheels",
  brakes: "Brakes",
  gears: "Gears",
  electrics: "Motor or battery",
  other: "Another part or an accessory",
};
export const RIDEABLE = { yes: "Yes", no: "No", unsure: "Not sure" };
export const USES = { commuting: "Commuting", touring: "Touring", trails: "Trails", cargo: "Carrying cargo" };

export const warrantyDescribeFaultTool = defineFormTool({
  name: "warranty_describe_fault",
  title: "Warranty claim: the fault",
  description: "Step 2 of 4 of a warranty claim. Saves what is wrong, then offers warranty_arrange_handover.",
  autosubmit: true,
  input: z
    .object({
      parts: someOf(PARTS, "The parts affected. At least one is required.").check(
        z.minLength(1, { error: "must include at least one part" }),
      ),
      fault: text({ max: 1000, multiline: true, description: "What is wrong, in up to 1000 characters." }),
      rideable: z.optional(
        described(
          oneOf(RIDEABLE),
          "Whether the bike can still be ridden. Required unless parts is only other.",
        ),
      ),
      urgency: z.optional(
        wholeNumber({
          min: 1,
          max: 5,
          description: "From 1, it can wait, to 5, the person depends on it daily.",
        }),
      ),
      noticedAt: z.optional(
        formatted(
          /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d$/,
          "2025-10-03T08:15",
          "When it was first noticed, in Portland time, as YYYY-MM-DDTHH:MM.",
        ).check(onTheCalendar, inThePast),
      ),
      uses: z.optional(someOf(USES, "What the bike is used for.")),
      videoUrl: z.optional(link({ max: 300, description: "A link to a video of the fault." })),
    })
    .check(
      z.refine(({ parts, rideable }) => rideable !== undefined || parts.every((part) => part === "other"), {
        path: ["rideable"],
        error: "is required for a fault in the bike",
      }),
    ),
});
