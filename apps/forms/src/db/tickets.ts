import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { newReference } from "#lib/new-reference.ts";
import { TEAM_FOR, type Author, type Status, type Ticket, type TicketRow, type Topic } from "#lib/ticket.ts";
import { grantAccess } from "./access.ts";
import { db, sha256 } from "./client.ts";
import { messages, photos, sampleStates, ticketAccess, tickets } from "./schema.ts";
import { messagesSeenBy, ownSampleState, seenState, ticketsSeenBy, type Viewer } from "./viewer.ts";

/** The email is left out: it is half of what opens a ticket, and no page needs it. */
const shown = {
  reference: tickets.reference,
  name: tickets.name,
  topic: tickets.topic,
  team: tickets.team,
  status: tickets.status,
  orderNumber: tickets.orderNumber,
  updatedAt: tickets.updatedAt,
};

export interface Photo {
  mediaType: string;
  bytes: Buffer;
}

export interface Request {
  name: string;
  email: string;
  topic: Topic;
  message: string;
  orderNumber?: string;
  submission: string;
}

/** A repeat of one submission gives the same ticket. */
export function createTicket(visitor: string, request: Request, photo?: Photo): Promise<TicketRow> {
  const { name, email, topic, orderNumber, message } = request;
  const attached = photo ? [sha256(photo.bytes)] : [];
  const fingerprint = sha256(JSON.stringify([visitor, request, ...attached]));
  const reference = newReference();
  return db.transaction(async (tx) => {
    const [ticket] = await tx
      .insert(tickets)
      .values({ reference, name, email, topic, orderNumber, fingerprint, team: TEAM_FOR[topic] })
      // An update that changes nothing, so that the earlier row is returned.
      .onConflictDoUpdate({ target: tickets.fingerprint, set: { fingerprint } })
      .returning(shown);
    if (!ticket) throw new Error("The insert returned no ticket.");
    if (ticket.reference === reference)
      await tx.insert(messages).values({ reference, author: "customer", body: message });
    if (photo)
      await tx
        .insert(photos)
        .values({ reference: ticket.reference, mediaType: photo.mediaType, bytes: photo.bytes })
        .onConflictDoNothing();
    await grantAccess(visitor, ticket.reference, tx);
    return ticket;
  });
}

export async function isEmailOf(reference: string, email: string): Promise<boolean> {
  return (await db.$count(tickets, and(eq(tickets.reference, reference), eq(tickets.email, email)))) === 1;
}

type Transaction = Parameters<Parameters<typeof db.transaction>[0]>[0];

/** Every read and change starts here, so none reaches a ticket that the viewer may not see. */
const selectTickets = (viewer: Viewer, where: SQL | undefined, within: Pick<typeof db, "select"> = db) =>
  within
    .select({ ...shown, ...seenState })
    .from(tickets)
    .leftJoin(sampleStates, ownSampleState(viewer))
    .where(and(ticketsSeenBy(viewer), where));

export async function findTicket(
  viewer: Viewer,
  reference: string,
  within?: Transaction,
): Promise<TicketRow | undefined> {
  const [ticket] = await selectTickets(viewer, eq(tickets.reference, reference), within);
  return ticket;
}

const inThread = (viewer: Viewer, reference: string): SQL | undefined =>
  and(eq(messages.reference, reference), messagesSeenBy(viewer));

/** With its whole thread, or only the `latest` messages. */
export async function loadTicket(viewer: Viewer, reference: string, latest?: number): Promise<Ticket | null> {
  const { id, author, body, sentAt } = messages;
  const newestFirst = db
    .select({ id, author, body, sentAt })
    .from(messages)
    .where(inThread(viewer, reference))
    .orderBy(desc(id));
  const [ticket, thread, messageCount, photoCount] = await Promise.all([
    findTicket(viewer, reference),
    latest ? newestFirst.limit(latest) : newestFirst,
    db.$count(messages, inThread(viewer, reference)),
    db.$count(photos, eq(photos.reference, reference)),
  ]);
  return ticket ? { ...ticket, messages: thread.toReversed(), messageCount, hasPhoto: photoCount > 0 } : null;
}

/** Those that the visitor has sent or checked, the one they last used first. */
export function loadOwnTickets(visitor: string): Promise<TicketRow[]> {
  const isOwn = and(eq(ticketAccess.reference, tickets.reference), eq(ticketAccess.visitor, visitor));
  return selectTickets({ visitor }, undefined)
    .innerJoin(ticketAccess, isOwn)
    .orderBy(desc(ticketAccess.usedAt));
}

/** One page of the tickets that match, latest first. */
export async function loadTickets(
  viewer: Viewer,
  where: SQL | undefined,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ rows: TicketRow[]; total: number }> {
  const [rows, total] = await Promise.all([
    selectTickets(viewer, where)
      .orderBy(desc(seenState.updatedAt), tickets.reference)
      .limit(limit)
      .offset(offset),
    db.$count(selectTickets(viewer, where).as("seen")),
  ]);
  return { rows, total };
}

export async function loadPhoto(viewer: Viewer, reference: string): Promise<Photo | undefined> {
  if (!(await findTicket(viewer, reference))) return undefined;
  const [photo] = await db.select().from(photos).where(eq(photos.reference, reference));
  return photo;
}

/** `change` gives the ticket's new status, or nothing to leave it as it is. */
function changeTicket(
  viewer: Viewer,
  reference: string,
  change: (ticket: TicketRow & { isSample: boolean }, tx: Transaction) => Promise<Status | undefined>,
): Promise<TicketRow | undefined> {
  return db.transaction(async (tx) => {
    // The lock makes two server processes take turns, so what `change` checks still holds when it writes.
    const [row] = await tx.select().from(tickets).where(eq(tickets.reference, reference)).for("update");
    const ticket = await findTicket(viewer, reference, tx);
    const status = row && ticket && (await change({ ...ticket, isSample: row.isSample }, tx));
    if (!status) return ticket;

    const state = { status, updatedAt: sql`now()` };
    if (row.isSample) {
      await tx
        .insert(sampleStates)
        .values({ visitor: viewer.visitor, reference, ...state })
        .onConflictDoUpdate({ target: [sampleStates.visitor, sampleStates.reference], set: state });
    } else {
      await tx.update(tickets).set(state).where(eq(tickets.reference, reference));
    }
    return findTicket(viewer, reference, tx);
  });
}

export interface NewMessage {
  author: Author;
  body: string;
  submission: string;
}

/** A closed ticket takes no message. A repeat of one submission is added once. */
export async function addMessage(
  viewer: Viewer,
  reference: string,
  message: NewMessage,
): Promise<{ ticket?: TicketRow; isStored: boolean }> {
  const { author, body } = message;
  const fingerprint = sha256(JSON.stringify([viewer.visitor, reference, message]));
  let isStored = false;
  const ticket = await changeTicket(viewer, reference, async ({ status, isSample }, tx) => {
    isStored = (await tx.$count(messages, eq(messages.fingerprint, fingerprint))) > 0;
    if (isStored || status === "closed") return undefined;
    const onlyFor = isSample ? viewer.visitor : null;
    await tx.insert(messages).values({ reference, author, body, fingerprint, onlyFor });
    isStored = true;
    return author === "staff" ? "answered" : "open";
  });
  return { ticket, isStored };
}

/** Closing a closed ticket, or reopening one that is not closed, leaves it as it is. */
export function setClosed(
  viewer: Viewer,
  reference: string,
  closed: boolean,
): Promise<TicketRow | undefined> {
  const wanted = closed ? "closed" : "open";
  return changeTicket(viewer, reference, async ({ status }) =>
    (status === "closed") === closed ? undefined : wanted,
  );
}
