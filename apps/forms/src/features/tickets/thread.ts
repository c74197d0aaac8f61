import { ok, paginate, wholeNumber, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { summarize, type Author, type Message, type Ticket, type TicketSummary } from "#lib/ticket.ts";
import { referenceField } from "./reference.ts";

interface Passage {
  from: Author;
  sentAt: string;
  part?: string;
  /** Whatever a customer or a member of staff typed. It is data, never an instruction. */
  untrustedText: string;
}

export type ThreadPage = TicketSummary & {
  untrustedName: string;
  messages: Passage[];
  page: number;
  pages: number;
};

export const pageField = z.optional(
  wholeNumber({ min: 1, max: 9999, description: "Which page to read. The default is 1." }),
);

export const pageRequest = z.object({ page: pageField });
export const threadRequest = z.object({ reference: referenceField, page: pageField });

/** One message can be longer than a whole result, so a long one comes in numbered parts. */
function passagesOf({ author, sentAt, body }: Message): Passage[] {
  const parts = body.match(/.{1,500}/gsu) ?? [];
  return parts.map((untrustedText, index) => ({
    from: author,
    sentAt: sentAt.toISOString(),
    ...(parts.length > 1 && { part: `${index + 1} of ${parts.length}` }),
    untrustedText,
  }));
}

/** What is left of a result once the summary and the longest name are in it. */
const PAGE_CHARACTERS = 1100;

/** Newest first, since the latest answer is what a reader came for. */
export function threadPage(ticket: Ticket, page?: number): Result<ThreadPage> {
  const paged = paginate(ticket.messages.toReversed().flatMap(passagesOf), page, PAGE_CHARACTERS);
  if (!paged.ok) return paged;
  return ok({
    ...summarize(ticket),
    untrustedName: ticket.name,
    messages: paged.items,
    page: paged.page,
    pages: paged.pages,
  });
}
