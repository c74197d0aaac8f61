import { and, eq, or, sql, type SQL } from "drizzle-orm";
import type { Status, Team, TicketRow } from "#lib/ticket.ts";
import { db } from "./client.ts";
import { messages, tickets } from "./schema.ts";
import { loadTickets } from "./tickets.ts";
import { messagesSeenBy, seenState, type Viewer } from "./viewer.ts";

export interface Queue {
  rows: TicketRow[];
  total: number;
  pages: number;
}

export interface Search {
  /** Letters and digits only, without accents. Each must start a word somewhere in the ticket. */
  words: string[];
  /** The search read as a reference, if it can be. */
  reference: string | null;
}

const PAGE_SIZE = 8;
const ACCENTS = "[\u0300-\u036F]";

/** Under the C locale PostgreSQL knows the capitals of ASCII letters only. */
const inEitherCase = (word: string): string =>
  word.replace(/./gu, (letter) => `(${letter}|${letter.toUpperCase()})`);

function matching(viewer: Viewer, { words, reference }: Search): SQL | undefined {
  if (words.length === 0) return sql`false`;
  const thread = db
    .select({ text: sql`string_agg(${messages.body}, ' ')` })
    .from(messages)
    .where(and(eq(messages.reference, tickets.reference), messagesSeenBy(viewer)));
  const text = sql`concat_ws(' ', ${tickets.reference}, ${tickets.name}, ${tickets.email}, ${tickets.orderNumber}, ${thread})`;
  const patterns = words.map((word) => `(^|[^a-z0-9])${inEitherCase(word)}`);
  return or(
    sql`regexp_replace(normalize(${text}, nfkd), ${ACCENTS}, '', 'g') ~* all(${sql.param(patterns)}::text[])`,
    reference ? eq(tickets.reference, reference) : undefined,
  );
}

export async function loadQueue(
  viewer: Viewer,
  filter: { status?: Status | "all"; team?: Team | "all"; search?: Search; page?: number },
): Promise<Queue> {
  const { status = "all", team = "all", search, page = 1 } = filter;
  const where = and(
    status === "all" ? undefined : eq(seenState.status, status),
    team === "all" ? undefined : eq(tickets.team, team),
    search && matching(viewer, search),
  );
  const found = await loadTickets(viewer, where, { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
  return { ...found, pages: Math.max(1, Math.ceil(found.total / PAGE_SIZE)) };
}
