import { defineFormTool } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const warrantyDiscardClaimTool = defineFormTool({
  name: "warranty_discard_claim",
  title: "Warranty claim: discard it",
  description:
    "Asks the person to throw away the claim that is not yet sent, with its answers and photo, and waits for their answer.",
  autosubmit: false,
  input: z.object({}),
});
