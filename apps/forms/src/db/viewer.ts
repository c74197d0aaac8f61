import { and, eq, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import type { Status } from "#lib/ticket.ts";
import { db } from "./client.ts";
import { messages, sampleStates, ticketAccess, tickets } from "./schema.ts";

export interface Viewer {
  visitor: string;
  /** Only for staff who gave the operator's password. */
  seesAll?: boolean;
}

/** The samples and this browser's own. */
export function ticketsSeenBy({ visitor, seesAll }: Viewer): SQL | undefined {
  const own = db
    .select({ reference: ticketAccess.reference })
    .from(ticketAccess)
    .where(eq(ticketAccess.visitor, visitor));
  return seesAll ? undefined : or(eq(tickets.isSample, true), inArray(tickets.reference, own));
}

export function messagesSeenBy({ visitor, seesAll }: Viewer): SQL | undefined {
  return seesAll ? undefined : or(isNull(messages.onlyFor), eq(messages.onlyFor, visitor));
}

/** Joins a sample to the state that this viewer has given it, which `seenState` then prefers. */
export function ownSampleState({ visitor }: Viewer): SQL | undefined {
  return and(eq(sampleStates.reference, tickets.reference), eq(sampleStates.visitor, visitor));
}

export const seenState = {
  status: sql<Status>`coalesce(${sampleStates.status}, ${tickets.status})`,
  updatedAt: sql`coalesce(${sampleStates.updatedAt}, ${tickets.updatedAt})`.mapWith(tickets.updatedAt),
};
