import { defineFormTool, described, email, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf } from "#lib/options.ts";
import { MESSAGE_LIMIT, TOPICS } from "#lib/ticket.ts";

export const createSupportRequestTool = defineFormTool({
  name: "create_support_request",
  title: "Send a support request",
  description:
    "Fills in a request to Larch & Spoke's staff, then waits while the person reviews and sends it. Returns the new ticket's reference and team.",
  autosubmit: false,
  input: z.object({
    name: text({ max: 80, description: "The person's name." }),
    email: email({ description: "The person's email address." }),
    topic: described(oneOf(TOPICS), "Decides which team answers."),
    orderNumber: z.optional(text({ max: 20, description: "The order that this is about, if any." })),
    message: text({
      max: MESSAGE_LIMIT,
      multiline: true,
      description: `What the person needs, in up to ${MESSAGE_LIMIT} characters.`,
    }),
  }),
});
