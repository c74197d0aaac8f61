import { relations, sql } from "drizzle-orm";
import {
  boolean,
  check,
  customType,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  time,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";

/** An instant: `timestamptz` in the database, milliseconds since the epoch in code. */
const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp with time zone",
  toDriver: (milliseconds) => new Date(milliseconds).toISOString(),
  fromDriver: (stored) => new Date(stored).getTime(),
});

export const services = pgTable("services", {
  id: text().primaryKey(),
  name: text().notNull(),
  summary: text().notNull(),
  /** Other words that people use for the job, such as "puncture". */
  keywords: text().notNull(),
  minutes: integer().notNull(),
  priceCents: integer().notNull(),
});

export const staff = pgTable("staff", {
  id: text().primaryKey(),
  name: text().notNull(),
  role: text().notNull(),
});

const staffId = () =>
  text()
    .notNull()
    .references(() => staff.id);
const serviceId = () =>
  text()
    .notNull()
    .references(() => services.id);

export const skills = pgTable("skills", { staffId: staffId(), serviceId: serviceId() }, (row) => [
  primaryKey({ columns: [row.staffId, row.serviceId] }),
]);

/** Wall-clock times in the workshop's zone, so a shift starts at the same hour all year. */
export const shifts = pgTable(
  "shifts",
  {
    staffId: staffId(),
    /** Monday is 1 and Sunday is 7. */
    weekday: integer().notNull(),
    starts: time().notNull(),
    breakStarts: time().notNull(),
    breakEnds: time().notNull(),
    ends: time().notNull(),
  },
  (row) => [primaryKey({ columns: [row.staffId, row.weekday] })],
);

export const daysOff = pgTable(
  "days_off",
  {
    staffId: staffId(),
    day: date().notNull(),
    /** The seed renews these at each start, and leaves the others alone. */
    isSample: boolean().notNull().default(false),
  },
  (row) => [primaryKey({ columns: [row.staffId, row.day] })],
);

/** Drizzle cannot express the constraint that forbids overlaps: see migrations/0001_no_overlaps.sql. */
export const bookings = pgTable(
  "bookings",
  {
    number: integer().primaryKey().generatedAlwaysAsIdentity({ startWith: 1000 }),
    /** A secret that is fixed before the first attempt to book, so that a second attempt finds this row. */
    key: uuid().notNull().unique().defaultRandom(),
    /** Null for samples, and for a booking made where the browser withheld cookies until it is claimed. */
    visitor: text(),
    isSample: boolean().notNull().default(false),
    serviceId: serviceId(),
    staffId: staffId(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    priceCents: integer().notNull(),
    feesCents: integer().notNull().default(0),
    status: text({ enum: ["confirmed", "cancelled"] })
      .notNull()
      .default("confirmed"),
    /** Counts changes, so that an approval applies only to the booking as the person saw it. */
    revision: integer().notNull().default(0),
    /** The key of the approval behind the latest change, so that a repeat of it finds this row. */
    changeKey: uuid(),
    /** Names its event in calendars. It is random because `number` repeats from one install to the next. */
    calendarUid: text()
      .notNull()
      .default(sql`gen_random_uuid()`),
  },
  (row) => [
    check("bookings_end_after_start", sql`${row.endsAt} > ${row.startsAt}`),
    index("bookings_by_visitor").on(row.visitor),
    // Without this, a repeated request would get the same time again with another mechanic.
    uniqueIndex("bookings_no_repeats")
      .on(row.visitor, row.serviceId, row.startsAt, row.email, row.name)
      .where(sql`${row.status} = 'confirmed'`),
  ],
);

const spans = customType<{ data: string }>({ dataType: () => "tstzmultirange" });

/** The confirmed bookings again, a row for each mechanic and day. Only the triggers of migration 0005 write it. */
export const busyDays = pgTable(
  "busy_days",
  {
    /** The UTC date on which the jobs start. */
    day: date().notNull(),
    staffId: staffId(),
    busy: spans().notNull(),
  },
  (row) => [primaryKey({ columns: [row.day, row.staffId] })],
);

export const staffRelations = relations(staff, ({ many }) => ({
  skills: many(skills),
  shifts: many(shifts),
  daysOff: many(daysOff),
}));
export const skillRelations = relations(skills, ({ one }) => ({
  staff: one(staff, { fields: [skills.staffId], references: [staff.id] }),
}));
export const shiftRelations = relations(shifts, ({ one }) => ({
  staff: one(staff, { fields: [shifts.staffId], references: [staff.id] }),
}));
export const dayOffRelations = relations(daysOff, ({ one }) => ({
  staff: one(staff, { fields: [daysOff.staffId], references: [staff.id] }),
}));
export const bookingRelations = relations(bookings, ({ one }) => ({
  service: one(services, { fields: [bookings.serviceId], references: [services.id] }),
  staff: one(staff, { fields: [bookings.staffId], references: [staff.id] }),
}));
