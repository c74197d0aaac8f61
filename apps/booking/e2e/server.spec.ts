import { builtActions, forgedToken, startSite } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { at, NINE, quietDay, test } from "./fixtures.ts";
import { Visitor } from "./visitor.ts";

const tally = (results) =>
  Object.fromEntries(
    Object.entries(Object.groupBy(results, ({ code }) => code ?? "ok")).map(([code, all]) => [
      code,
      all.length,
    ]),
  );

test("50 attempts on one slot, over two server processes, make one booking @once", async ({ diary }) => {
  await using second = await startSite("booking");
  const visitors = Array.from({ length: 50 }, (_, index) => new Visitor(index % 2 ? second.url : undefined));
  const quotes = await Promise.all(visitors.map((visitor) => visitor.call("quoteBooking", NINE)));

  // The lock lets reads through and holds inserts, so both processes see a free slot and truly race for it.
  await diary.query("begin; lock table bookings in share mode");
  const attempts = visitors.map((visitor, index) => visitor.call("placeBooking", quotes[index].token));
  const waiting = "select count(*)::int from pg_locks where relation = 'bookings'::regclass and not granted";
  // One process has ten connections.
  await expect
    .poll(async () => (await diary.query(waiting))[0].count, { intervals: [25] })
    .toBeGreaterThan(10);
  await diary.query("commit");

  expect(tally(await Promise.all(attempts))).toEqual({ ok: 1, conflict: 49 });
  expect(await diary.bookings()).toHaveLength(1);
});

test("the database itself forbids an overlap, and allows back-to-back jobs @once", async ({ diary }) => {
  const insert = (from, until) =>
    diary.query(
      "insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents) values ('tune-up', 'mara', $1, $2, 'x', 'x', 0)",
      [at(from), at(until)],
    );
  await insert("09:00", "10:00");
  await insert("10:00", "11:00");
  await expect(insert("10:59", "11:30")).rejects.toMatchObject({ code: "23P01" });
});

test("repeating an order changes nothing more, and charges a fee once @once", async ({ diary }) => {
  const ada = new Visitor();
  const twice = async (quote, commit, input) => {
    const { token } = await ada.call(quote, input);
    const [first, second] = [await ada.call(commit, token), await ada.call(commit, token)];
    expect(second).toMatchObject({ done: { booking: first.done.booking } });
  };
  await twice("quoteBooking", "placeBooking", { ...NINE, start: at("10:00"), staff: undefined });
  // Other mechanics are free at ten, so only the repeat check stands between this and a second booking.
  expect(
    await ada.book({ ...NINE, start: at("10:00"), staff: undefined, email: " ADA@example.com" }),
  ).toMatchObject({ alreadyBooked: true });
  await diary.bringForward();
  await twice("quoteMove", "moveBooking", { booking: "next", start: at("13:00") });
  await diary.bringForward();
  await twice("quoteCancellation", "cancelBooking", { booking: "next" });
  expect(await diary.bookings()).toMatchObject([{ revision: 2, fees_cents: 3000 }]);
});

test("every server action and route refuses bad input @once", async ({ diary }) => {
  const ada = new Visitor();
  const { token } = await ada.call("quoteBooking", NINE);
  const { booking } = (await ada.call("placeBooking", token)).done;
  const move = { booking: booking.reference, start: at("13:00") };
  const good = {
    listServices: {},
    listBookings: { page: 1 },
    quoteBooking: { ...NINE, start: at("13:00"), keys: [token.key] },
    findHeld: { keys: [token.key] },
    setUpJourney: {},
    quoteMove: move,
    quoteCancellation: { booking: booking.reference },
  };
  const quoteOf = {
    placeBooking: "quoteBooking",
    moveBooking: "quoteMove",
    cancelBooking: "quoteCancellation",
  };
  expect([...builtActions("booking").keys()].toSorted()).toEqual(
    Object.keys({ ...good, ...quoteOf }).toSorted(),
  );
  const before = await diary.bookings();

  for (const action of Object.keys({ ...good, ...quoteOf })) {
    const input = good[quoteOf[action] ?? action];
    const faults = Object.keys(input).flatMap((field) => [
      { ...input, [field]: { nested: 1 } },
      { ...input, [field]: "x".repeat(60_000) },
    ]);
    const bad = [null, "text", [], { ...input, visitor: "someone" }, ...faults];
    if (quoteOf[action]) bad.push(...bad.map(forgedToken));
    expect(tally(await Promise.all(bad.map((one) => ada.call(action, one)))), action).toEqual({
      invalid_input: bad.length,
    });
  }
  // A real token with other input in it approves nothing.
  for (const [action, fault, code] of [
    ["placeBooking", { service: "Flat repair" }, "conflict"],
    ["placeBooking", { start: at("03:00") }, "conflict"],
    ["placeBooking", { start: "first available" }, "conflict"],
    ["placeBooking", { service: "Bike fitting" }, "invalid_input"],
    ["moveBooking", { start: at("14:00") }, "conflict"],
    ["cancelBooking", { booking: "LS-99999999999999999999" }, "not_found"],
    ["cancelBooking", { booking: "' or 1=1 --\0" }, "not_found"],
  ]) {
    const { token: real } = await ada.call(quoteOf[action], good[quoteOf[action]]);
    const edited = { ...real, input: { ...real.input, ...fault } };
    expect(await ada.call(action, edited), JSON.stringify(fault)).toMatchObject({ code });
  }
  for (const query of [
    "",
    "service=tune-up&page=-1",
    "service=tune-up&timeZone=Nowhere",
    "service=tune-up&when=%00%ff",
    "service=tune-up&x=1",
  ]) {
    expect(await (await ada.fetch(`/api/slots?${query}`)).json(), query).toMatchObject({
      code: "invalid_input",
    });
  }
  for (const path of [
    "/claim/nope",
    "/bookings/%00/calendar.ics",
    "/bookings/next/calendar.ics",
    "/bookings/x/move",
  ]) {
    expect((await ada.fetch(path)).status, path).toBe(404);
  }
  expect(await diary.bookings()).toEqual(before);
});

test("neither another visitor nor one with no session can read or change a booking @once", async ({
  diary,
}) => {
  const ada = new Visitor();
  const { booking, claimPath } = await ada.book({ ...NINE, name: "Private Person" });
  const other = new Visitor();
  await other.book({ ...NINE, start: at("15:00") });
  const before = await diary.bookings();
  const [sample] = await diary.query("select number from bookings where is_sample order by starts_at desc");
  const poser = Object.assign(new Visitor(), { cookie: `booking_visitor=${before[0].visitor}` });

  for (const stranger of [other, new Visitor(), poser]) {
    for (const reference of [booking.reference, `LS-${sample.number}`]) {
      const replies = await Promise.all([
        stranger.call("quoteMove", { booking: reference, start: at("13:00") }),
        stranger.call("moveBooking", forgedToken({ booking: reference, start: at("13:00") })),
        stranger.call("quoteCancellation", { booking: reference }),
        stranger.call("cancelBooking", forgedToken({ booking: reference })),
        stranger.fetch(`/api/slots?service=tune-up&moving=${reference}`).then((response) => response.json()),
      ]);
      expect(tally(replies)).toEqual({ not_found: 5 });
      for (const page of ["calendar.ics", "move"])
        expect((await stranger.fetch(`/bookings/${reference}/${page}`)).status).toBe(404);
    }
    await stranger.fetch(claimPath);
    const keys = [before[0].key];
    expect(await stranger.call("findHeld", { keys })).toMatchObject({ held: [] });
    expect(await stranger.call("quoteBooking", { ...NINE, start: at("13:00"), keys })).not.toMatchObject({
      figures: { alike: [booking] },
    });
    expect(await stranger.call("placeBooking", { ...forgedToken(NINE), key: keys[0] })).toMatchObject({
      ok: false,
    });
    expect(JSON.stringify(await stranger.call("listBookings", {}))).not.toContain(booking.reference);
    expect(await (await stranger.fetch(`/bookings?changed=${booking.reference}`)).text()).not.toContain(
      "Private Person",
    );
  }
  expect(await diary.bookings()).toEqual(before);
  expect(await (await ada.fetch(`/bookings?changed=${booking.reference}`)).text()).toContain(
    "Private Person",
  );
});

test("30 visitors at one address all book, and each sees only their own @once", async () => {
  await Promise.all(
    Array.from({ length: 30 }, async (_, weeks) => {
      const visitor = new Visitor();
      const start = `${quietDay.add({ weeks }).toString()} 9am`;
      const { booking } = await visitor.book({ ...NINE, start });
      expect((await visitor.call("listBookings", {})).bookings).toEqual([booking]);
    }),
  );
});

test("one visitor may hold 20 upcoming bookings, which are listed in pages @once", async ({ diary }) => {
  const ada = new Visitor();
  await ada.book(NINE);
  await diary.query(`insert into bookings (visitor, service_id, staff_id, starts_at, ends_at, name, email, price_cents)
    select visitor, service_id, staff_id, starts_at + n * interval '1 day', ends_at + n * interval '1 day', repeat('"', 100), email, price_cents
    from bookings, generate_series(1, 19) n where not is_sample`);
  expect(await ada.book({ ...NINE, start: at("13:00") })).toMatchObject({ code: "rate_limited" });

  const { pages } = await ada.call("listBookings", {});
  const listed = await Promise.all(
    Array.from({ length: pages }, (_, index) => ada.call("listBookings", { page: index + 1 })),
  );
  expect(listed.flatMap(({ bookings }) => bookings)).toHaveLength(20);
  expect(Math.max(...listed.map((page) => JSON.stringify(page).length))).toBeLessThanOrEqual(1500);
});
