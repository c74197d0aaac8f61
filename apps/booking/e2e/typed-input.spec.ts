import { expect } from "@webmcp-reference/testing";
import { Temporal } from "temporal-polyfill";
import { approved, at, inWords, NINE, quietDay, test, today, ZONE } from "./fixtures.ts";

test.beforeEach(({ page }) => page.goto("/"));

test("searches are paged without gaps, and read in the zone given @once", async ({ agent }) => {
  const search = { service: "Flat repair", when: quietDay.toString(), staff: "Mara" };
  const pages = await agent.sequence(
    ...[1, 2, 3, 4].map((page) => ({ name: "find_slots", input: { ...search, page } })),
  );
  expect(pages.map(({ nextPage, code }) => nextPage ?? code)).toEqual([2, 3, undefined, "invalid_input"]);
  expect(new Set(pages.flatMap(({ slots = [] }) => slots.map(({ start }) => start))).size).toBe(16);

  const eastern = await agent.call("find_slots", {
    ...search,
    when: `${search.when} 1pm`,
    timeZone: "America/New_York",
  });
  expect(eastern.slots).toMatchObject([{ start: at("10:00"), yourTime: expect.stringContaining("1:00 PM") }]);
});

test("a time is booked as people say it, in the zone that they name", async ({ page, agent, diary }) => {
  const [day, next] = [quietDay, quietDay.add({ days: 1 })].map((one) =>
    one.toLocaleString("en-US", { month: "short", day: "numeric" }),
  );
  const rows = [
    [`${day} 11pm Asia/Calcutta`, `${quietDay.toString()}T17:30Z`, "Mara"],
    [`${day} half past two`, at("14:30"), "Mara"],
    [
      `${next} 1430`,
      quietDay.add({ days: 1 }).toZonedDateTime({ timeZone: ZONE, plainTime: "14:30" }).epochMilliseconds,
      "Mara",
    ],
    [`${next} 11pm India Standard Time`, `${quietDay.add({ days: 1 }).toString()}T17:30Z`, "Mara"],
    [`${next} 9am Tokyo time`, `${quietDay.add({ days: 1 }).toString()}T00:00Z`, "Theo"],
  ];
  for (const [start, , staff] of rows)
    await approved(agent, page, "book_appointment", { ...NINE, service: "Flat repair", start, staff });
  expect(await diary.bookings()).toMatchObject(rows.map(([, instant]) => ({ starts_at: new Date(instant) })));
});

test("a search takes everyday words for days and hours", async ({ page, agent }) => {
  const find = (when) => agent.call("find_slots", { service: "Flat repair", when });
  const hourInBerlin = ({ start }) => Temporal.Instant.from(start).toZonedDateTimeISO("Europe/Berlin").hour;

  const afterWork = await find(`${quietDay.toString()} after work, I'm in Berlin`);
  expect(Math.min(...afterWork.slots.map(hourInBerlin))).toBe(17);
  await expect(page.getByRole("main")).toContainText("from 5:00 PM, Berlin time");

  const [friday, saturday] = [2, 3].map((days) => quietDay.add({ days }).toString());
  expect((await find(`${saturday} after 6pm Berlin time`)).slots).not.toEqual([]);
  expect((await find(`weekdays after 6pm Berlin time, ${saturday}`)).slots).toEqual([]);
  expect((await find(`weekdays after 6pm Berlin time, ${friday}`)).slots).not.toEqual([]);
  expect(await find("weekdays after 6pm")).toMatchObject({
    searched: expect.stringContaining("weekdays, from 6:00 PM"),
  });
  const dayBefore = today();
  const { searched } = await find("the day after tomorrow");
  expect([dayBefore, today()].map((day) => inWords(day.add({ days: 2 })))).toContain(searched);
});

test("a move to the same time next week counts from the booking", async ({ page, agent, diary }) => {
  await approved(agent, page, "book_appointment", NINE);
  await approved(agent, page, "reschedule_booking", { booking: "tune-up", start: "the same time next week" });
  const weekLater = quietDay.add({ weeks: 1 }).toZonedDateTime({ timeZone: ZONE, plainTime: "09:00" });
  expect(await diary.bookings()).toMatchObject([{ starts_at: new Date(weekLater.epochMilliseconds) }]);
});

test("input that cannot be booked is refused with its cause, before any dialog", async ({ agent, diary }) => {
  const refusals = [
    [{ start: "tomorrow 25:99" }, "invalid_input", /^start .*25:99/],
    [{ start: "1999-05-04 10:00" }, "invalid_input", /^start .*past/],
    [{ start: "03/04/2027 3pm" }, "invalid_input", /March 4, 2027 or April 3, 2027/],
    [{ start: "30 February 10am" }, "invalid_input", /does not have that day/],
    [{ start: "2027-03-14 2:30am" }, "invalid_input", /daylight saving/],
    [{ start: "last Tuesday" }, "invalid_input", /^start .*past/],
    [{ start: "Feb 16 10pm IST" }, "invalid_input", /^start .*India.*Ireland.*Israel/],
    [{ start: "the same time next week" }, "invalid_input", /such as "next week at 3pm"/],
    [{ email: "nope" }, "invalid_input", /^email /],
    [{ service: "Haircut" }, "not_found", /Tune-up/],
    [{ start: at("11:30") }, "conflict", /breaks/],
    [{ start: new Date(Date.now() + 3_600_000).toISOString() }, "conflict", /2 hours' notice/],
  ] as const;
  const replies = await agent.sequence(
    ...refusals.map(([fault]) => ({ name: "book_appointment", input: { ...NINE, ...fault } })),
  );
  expect(replies).toMatchObject(
    refusals.map(([, code, error]) => ({ code, error: expect.stringMatching(error) })),
  );
  expect(await diary.bookings()).toEqual([]);
});

test("a name in any script, or with markup, is stored and shown as typed @once", async ({
  page,
  agent,
  diary,
}) => {
  const name = "José O'Brien-Núñez 김민수 مریم 👩‍👩‍👧 <img src=x onerror=alert(1)></script>=1+1";
  const booked = await approved(agent, page, "book_appointment", {
    ...NINE,
    name: `${name}\r\nJr`,
    staff: null,
  });
  expect(booked.asked).toContain(name);
  await page.reload();
  await expect(page.locator("article")).toContainText(`${name} Jr`);
  expect(await diary.bookings()).toMatchObject([{ name: `${name} Jr` }]);
});
