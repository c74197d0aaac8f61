import { join } from "node:path";
import { siteEnv } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { readMigrationFiles } from "drizzle-orm/migrator";
import pg from "pg";
import { at, NINE, test } from "./fixtures.ts";
import { readCalendar } from "./steps.ts";
import { Visitor } from "./visitor.ts";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

test("a booking's calendar UID is random, is not its key, and outlasts a move @once", async ({ diary }) => {
  const ada = new Visitor();
  const { booking } = await ada.book(NINE);
  const file = async () =>
    readCalendar(await (await ada.fetch(`/bookings/${booking.reference}/calendar.ics`)).text());
  const { uid } = await file();
  expect(uid).toMatch(UUID);
  expect(uid).not.toBe((await diary.bookings())[0].key);

  const { token } = await ada.call("quoteMove", { booking: "next", start: at("13:00") });
  await ada.call("moveBooking", token);
  expect(await file()).toMatchObject({ uid, sequence: 1, start: new Date(at("13:00")) });
});

test("a booking stored by the first release keeps the UID that calendars know it by, and its time @once", async () => {
  const migrations = readMigrationFiles({ migrationsFolder: join(import.meta.dirname, "../migrations") });
  const client = new pg.Client(siteEnv("booking", "DATABASE_URL"));
  await client.connect();
  // The tables are made in a schema of their own, which goes when the connection ends without a commit.
  const apply = (some) =>
    client.query(
      some
        .flatMap(({ sql }) => sql)
        .join("")
        .replaceAll('"public".', ""),
    );
  const book = (day) =>
    client.query(
      `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents)
       values ('job', 'mara', $1, $1::timestamptz + '1 hour', 'x', 'x', 0)`,
      [day],
    );
  try {
    await client.query("begin; create schema released; set local search_path = released, public");
    await apply(migrations.slice(0, 2));
    await client.query(
      "insert into services values ('job', '', '', '', 60, 0); insert into staff values ('mara', '', '')",
    );
    await book("2027-01-01");
    await apply(migrations.slice(2));
    expect((await client.query("select staff_id from busy_days")).rows).toEqual([{ staff_id: "mara" }]);
    await book("2027-01-02");
    expect((await client.query("select calendar_uid from bookings order by number")).rows).toEqual([
      { calendar_uid: "LS-1000@booking.example.com" },
      { calendar_uid: expect.stringMatching(UUID) },
    ]);
  } finally {
    await client.end();
  }
});
