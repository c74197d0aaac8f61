import { text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { MESSAGE_LIMIT } from "#lib/ticket.ts";
import { referenceField } from "./reference.ts";

export const messageInput = z.object({
  // A hidden input with no description, so the agent neither sees it nor can change it.
  reference: referenceField,
  message: text({
    max: MESSAGE_LIMIT,
    multiline: true,
    description: `The text to send, in up to ${MESSAGE_LIMIT} characters.`,
  }),
});
