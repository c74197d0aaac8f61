import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  varchar,
} from "drizzle-orm/pg-core";
import type { Answers, Stage } from "#lib/draft.ts";
import type { Author, Status, Team, Topic } from "#lib/ticket.ts";

const bytea = customType<{ data: Buffer }>({ dataType: () => "bytea" });
const instant = (name: string) => timestamp(name, { withTimezone: true }).notNull().defaultNow();
const ticketReference = () =>
  text()
    .notNull()
    .references(() => tickets.reference, { onDelete: "cascade" });

export const tickets = pgTable(
  "tickets",
  {
    reference: text().primaryKey(),
    name: text().notNull(),
    email: text().notNull(),
    topic: text().$type<Topic>().notNull(),
    team: text().$type<Team>().notNull(),
    status: text().$type<Status>().notNull().default("open"),
    orderNumber: text("order_number"),
    /** A hash of the sender, the submission and its content. Its index makes a double submit one ticket. */
    fingerprint: text(),
    /** From the seed. Anyone can open it, so what a visitor does to it is kept for that visitor alone. */
    isSample: boolean("is_sample").notNull().default(false),
    createdAt: instant("created_at"),
    updatedAt: instant("updated_at"),
  },
  (table) => [uniqueIndex().on(table.fingerprint), index().on(table.status, table.updatedAt)],
);

export const messages = pgTable(
  "messages",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    reference: ticketReference(),
    author: text().$type<Author>().notNull(),
    body: text().notNull(),
    sentAt: instant("sent_at"),
    /** The visitor who added this to a sample. */
    onlyFor: text("only_for"),
    /** As for a ticket. */
    fingerprint: text(),
  },
  (table) => [index().on(table.reference, table.id), uniqueIndex().on(table.fingerprint)],
);

/** A sample's status for one visitor, once they have changed it. */
export const sampleStates = pgTable(
  "sample_states",
  {
    visitor: text().notNull(),
    reference: ticketReference(),
    status: text().$type<Status>().notNull(),
    updatedAt: instant("updated_at"),
  },
  (table) => [primaryKey({ columns: [table.visitor, table.reference] })],
);

export const photos = pgTable("photos", {
  reference: ticketReference().primaryKey(),
  mediaType: text("media_type").notNull(),
  bytes: bytea().notNull(),
});

/** Who may see a ticket: the visitor who sent it, and any who has given its reference and its email. */
export const ticketAccess = pgTable(
  "ticket_access",
  { visitor: text().notNull(), reference: ticketReference(), usedAt: instant("used_at") },
  (table) => [primaryKey({ columns: [table.visitor, table.reference] })],
);

export const claimDrafts = pgTable("claim_drafts", {
  visitor: text().primaryKey(),
  stage: text().$type<Stage>().notNull(),
  answers: jsonb()
    .$type<Answers>()
    .notNull()
    .default(sql`'{}'`),
  /** The ticket that the claim became, once it is sent. */
  reference: text(),
});

export const draftPhotos = pgTable("draft_photos", {
  visitor: text()
    .primaryKey()
    .references(() => claimDrafts.visitor, { onDelete: "cascade" }),
  name: text().notNull(),
  digest: text().notNull(),
  mediaType: text("media_type").notNull(),
  bytes: bytea().notNull(),
});

export const staffSessions = pgTable("staff_sessions", {
  tokenHash: text("token_hash").primaryKey(),
  expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
});

/** The columns, in the order, that rate-limiter-flexible expects. */
export const rateLimits = pgTable("rate_limits", {
  key: varchar({ length: 255 }).primaryKey(),
  points: integer().notNull().default(0),
  expire: bigint({ mode: "number" }),
});
