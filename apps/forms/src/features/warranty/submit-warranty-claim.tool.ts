import { defineFormTool, described, email, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const submitWarrantyClaimTool = defineFormTool({
  name: "submit_warranty_claim",
  title: "Warranty claim: review and send",
  description:
    "Step 4 of 4 of a warranty claim. Fills in the contact details, then waits while the person reviews the claim, may add a photo, and sends it. Returns the ticket's reference.",
  autosubmit: false,
  input: z.object({
    name: text({ max: 80, description: "The person's name." }),
    email: email({ description: "The person's email address." }),
    firstOwner: described(
      z.literal(true, { error: "must be confirmed, as the warranty covers the first owner only" }),
      "True if the person bought it new. Ask them.",
    ),
  }),
});
