import { defineFormTool, text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { formatted, inThePast, onTheCalendar } from "./schemas.ts";

/** A color control cannot be empty, so this gray stands for "not given". */
export const NO_COLOR = "#808080";

export const warrantyDescribeBikeTool = defineFormTool({
  name: "warranty_describe_bike",
  title: "Warranty claim: the bike",
  description:
    "Step 1 of 4 of a warranty claim. Saves which bike, part or accessory it is about, then offers warranty_describe_fault.",
  autosubmit: true,
  input: z.object({
    model: text({ max: 60, description: "The bike's model, or the name of the part or accessory." }),
    serial: z.optional(
      formatted(
        /^LS[ -]?\d{6}$/i,
        "LS204817",
        "The frame's serial number: LS and six digits. Omit it for a part or an accessory.",
      ).check(z.overwrite((typed: string) => typed.toUpperCase().replace(/[ -]/, ""))),
    ),
    orderNumber: z.optional(text({ max: 20, description: "The order that it was bought in, if known." })),
    purchasedOn: formatted(/^\d{4}-\d\d-\d\d$/, "2025-04-12", "The day it was bought.").check(
      onTheCalendar,
      inThePast,
    ),
    lastServiced: z.optional(
      formatted(/^\d{4}-(0[1-9]|1[0-2])$/, "2025-09", "The month of its last service, as YYYY-MM.").check(
        inThePast,
      ),
    ),
    miles: z.optional(
      wholeNumber({ min: 0, max: 200_000, description: "Roughly how many miles it has been ridden." }),
    ),
    frameColor: z.optional(
      formatted(/^#[\da-f]{6}$/i, "#2f5d50", "The frame's color as #rrggbb, to match a replacement."),
    ),
  }),
});
