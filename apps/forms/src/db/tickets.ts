import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { newReference } from "#lib/new-reference.ts";
import { TEAM_FOR, type Author, type Status, type Team, type Ticket, type Topic } from "#lib/ticket.ts";
import { grantAccess } from "./access.ts";
import { db, sha256 } from "./client.ts";
import { messages, photos, sampleStates, tickets } from "./schema.ts";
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
export type TicketRow = Omit<Ticket, "messages" | "hasPhoto">;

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
}

/** The same request from the same visitor gives the same ticket, for as long as that is not closed. */
export function createTicket(visitor: string, request: Request, photo?: Photo): Promise<TicketRow> {
  const { message, ...columns } = request;
  const attached = photo ? [sha256(photo.bytes)] : [];
  const fingerprint = sha256(JSON.stringify([visitor, request, ...attached]));
  const reference = newReference();
  return db.transaction(async (tx) => {
    const [ticket] = await tx
      .insert(tickets)
      .values({ ...columns, reference, fingerprint, team: TEAM_FOR[request.topic] })
      // An update that changes nothing, so that the earlier row is returned.
      .onConflictDoUpdate({ target: tickets.fingerprint, set: { fingerprint } })
      .returning(shown);
    if (!ticket) throw new Error("The insert returned no ticket.");
    if (ticket.reference === reference)
      await tx.insert(messages).values({ reference, author: "customer", body: message });
    if (photo)
      await tx
        .insert(photos)
        .values({ reference: ticket.reference, ...photo })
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

export async function loadTicket(viewer: Viewer, reference: string): Promise<Ticket | null> {
  const { id, author, body, sentAt } = messages;
  const [ticket, thread, photoCount] = await Promise.all([
    findTicket(viewer, reference),
    db.select({ id, author, body, sentAt }).from(messages).where(inThread(viewer, reference)).orderBy(id),
    db.$count(photos, eq(photos.reference, reference)),
  ]);
  return ticket ? { ...ticket, messages: thread, hasPhoto: photoCount > 0 } : null;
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
      const fingerprint = status === "closed" ? null : row.fingerprint;
      await tx
        .update(tickets)
        .set({ ...state, fingerprint })
        .where(eq(tickets.reference, reference));
    }
    return findTicket(viewer, reference, tx);
  });
}

/** Gives the ticket as it now stands, which is closed if the message was refused. A repeat is added once. */
export function addMessage(
  viewer: Viewer,
  reference: string,
  author: Author,
  body: string,
): Promise<TicketRow | undefined> {
  return changeTicket(viewer, reference, async ({ status, isSample }, tx) => {
    if (status === "closed") return undefined;
    const [last] = await tx
      .select()
      .from(messages)
      .where(inThread(viewer, reference))
      .orderBy(desc(messages.id))
      .limit(1);
    if (last?.author === author && last.body === body) return undefined;
    await tx.insert(messages).values({ reference, author, body, onlyFor: isSample ? viewer.visitor : null });
    return author === "staff" ? "answered" : "open";
  });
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

export interface Queue {
  rows: TicketRow[];
  total: number;
  pages: number;
}

const QUEUE_PAGE_SIZE = 8;

export async function loadQueue(
  viewer: Viewer,
  filter: {
    status?: Status | "all";
    team?: Team | "all";
    page?: number;
  },
): Promise<Queue> {
  const { status = "all", team = "all", page = 1 } = filter;
  const where = and(
    status === "all" ? undefined : eq(seenState.status, status),
    team === "all" ? undefined : eq(tickets.team, team),
  );
  const [rows, total] = await Promise.all([
    selectTickets(viewer, where)
      .orderBy(desc(seenState.updatedAt), tickets.reference)
      .limit(QUEUE_PAGE_SIZE)
      .offset((page - 1) * QUEUE_PAGE_SIZE),
    db.$count(selectTickets(viewer, where).as("seen")),
  ]);
  return { rows, total, pages: Math.max(1, Math.ceil(total / QUEUE_PAGE_SIZE)) };
}
