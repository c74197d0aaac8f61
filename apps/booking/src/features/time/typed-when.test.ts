import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import journeys from "../../../evals.json" with { type: "json" };
import { DAY, HOUR, MINUTE } from "#lib/policy.ts";
import { say } from "./say.ts";
import { isWithinHours, readWhen } from "./typed-when.ts";
import { isoTime } from "./zones.ts";

// Friday evening in Portland, and already Saturday in UTC.
const now = Date.parse("2027-01-08T19:00-08:00");
const read = (typed, options = {}) => readWhen(typed, { field: "when", now, ...options });
const TUESDAY = "Tuesday, January 12, 2027";
const SATURDAY = "Saturday, January 9, 2027";
const TODAY = "Friday, January 8, 2027";

describe.each([
  [
    "Monday, March 15, 2027",
    [
      "2027-03-15",
      "2027/3/15",
      "15 March 2027",
      "Mar 15",
      "on March 15th",
      " MAR  15 ",
      "２０２７-０３-１５",
      "15.03.2027",
      "the 15th of March",
    ],
  ],
  [SATURDAY, ["tomorrow", "Saturday", "any time tomorrow", "first available tomorrow"]],
  [TUESDAY, ["next Tuesday", "Tuesday", "in 4 days", "Tuesday next week"]],
  [
    `${TUESDAY}, 12:00 PM to 5:00 PM`,
    ["next Tuesday afternoon", "Tuesday, in the afternoon", "afternoon on Tuesday"],
  ],
  [
    `${TUESDAY} at 3:00 PM PST`,
    [
      "Tuesday 3pm",
      "Tuesday at 3",
      "3:00 PM next Tuesday",
      "Tue 15:00",
      "Jan 12, 3 p.m.",
      "Tuesday @ 3.00pm",
      "Tuesday 3 o'clock",
      "Tuesday afternoon at 3",
      "2027-01-12T15:00",
      "2027-01-12 15:00:00",
      "2027-01-12T15:00:00.000",
      "2027-01-12T23:00:00.000Z",
      "2027-01-12 23:00Z",
      "2027-01-12T15:00-08:00",
      "2027-01-12T15:00:00-08:00[America/Los_Angeles]",
      "Tuesday 3pm PT",
      "Tue, Jan 12, 3:00 PM",
      "Tuesday 3pm Pacific time",
    ],
  ],
  [
    `${TUESDAY} at 3:00 PM EST`,
    ["Tuesday 3pm ET", "Tuesday 3pm (America/New_York)", "Tuesday 15:00 Eastern"],
  ],
  [`${TUESDAY} at 12:00 PM PST`, ["Tuesday noon", "Tuesday at 12", "Tuesday 12pm"]],
  [
    `${TUESDAY}, 11:00 AM to 3:00 PM`,
    [
      "Tuesday 11:00 to 15:00",
      "Tuesday 11-3pm",
      "Tuesday between 11 and 3",
      "Jan 12 from 11am – 3pm",
      "2027-01-12 11:00-15:00",
    ],
  ],
  [`${TUESDAY}, 2:00 PM to 4:00 PM`, ["Tuesday 2-4pm", "Tuesday around 3pm"]],
  [`${TUESDAY}, 2:00 PM to 5:00 PM`, ["Tuesday afternoon after 2"]],
  [`${TUESDAY}, before 12:00 PM`, ["Tuesday morning", "Tuesday before noon"]],
  [`${TODAY}, from 5:00 PM`, ["tonight", "this evening"]],
  [`From ${TODAY}`, ["", "first available", "ASAP", "the earliest"]],
  [`From ${TODAY}, at 3:00 PM`, ["3pm", "3:00 PM", "15:00"]],
  [`From ${TODAY}, 11:00 AM to 3:00 PM`, ["11:00 to 15:00"]],
  [`From ${TUESDAY}`, ["after Monday", "from Tuesday"]],
  [`${SATURDAY} to Sunday, January 10, 2027`, ["this weekend", "the weekend"]],
  [
    "Monday, January 11, 2027 to Sunday, January 17, 2027",
    [
      "next week",
      "sometime next week",
      "Jan 11-17",
      "11 to 17 January",
      "2027-01-11 to 2027-01-17",
      "between Jan 11 and Jan 17",
    ],
  ],
  ["Monday, January 11, 2027 to Friday, January 15, 2027", ["Monday to Friday", "mon-fri"]],
  ["Monday, February 1, 2027 to Sunday, February 28, 2027", ["next month", "in February", "February 2027"]],
])("%s", (said, spellings) => {
  test.each(spellings)("from %j", (typed) => expect(read(typed)).toMatchObject({ when: { said } }));
});

test.each([
  ["03/04/2027", /March 4, 2027 or April 3, 2027/],
  ["03/04/2027 3pm", /March 4, 2027 or April 3, 2027/],
  ["30 February", /does not have that day/],
  ["2027-02-30T10:00:00-08:00", /does not exist/],
  ["tomorrow 25:99", /"25:99", which is not a time/],
  ["tomorrow 15:00 am", /not a time/],
  ["1999-05-04", /in the past: Tuesday, May 4, 1999/],
  ["last Tuesday", /in the past: Tuesday, January 5, 2027/],
  ["last week", /in the past/],
  ["this morning", /in the past/],
  ["2031-01-01", /too far off/],
  ["2027-03-14 2:30am", /daylight saving skips it/],
  ["2027-03-14T02:30", /daylight saving skips it/],
  ["Nov 7 1:30am", /01:30:00-07:00 or 2027-11-07T01:30:00-08:00/],
  ["Tuesday 3pm Mars/Olympus", /not a time zone/],
  ["2027-02-10 to 2027-02-01", /ends before it starts/],
  ["Tuesday or Wednesday", /not a single date/],
  ["not Tuesday", /not a single date/],
  ["Tuesday 3pm or 4pm", /more than one time/],
  ["in 2 hours", /clock time/],
  ["when pigs fly", /not a single date/],
])("%j is refused with its cause", (typed, cause) => {
  const refusal = read(typed);
  expect(refusal).toMatchObject({ code: "invalid_input", error: expect.stringMatching(cause) });
  expect(refusal.error).toMatch(/^when /);
});

test("days and hours are read in the zone given, and may run past its midnight", () => {
  const { when } = read("tomorrow 10pm to 2am", { zone: "Asia/Tokyo" });
  expect([when.from, when.until]).toEqual([
    Date.parse("2027-01-10T22:00+09:00"),
    Date.parse("2027-01-11T02:00+09:00"),
  ]);
  expect(isWithinHours(when, Date.parse("2027-01-11T01:30+09:00"))).toBe(true);
  expect(isWithinHours(when, Date.parse("2027-01-11T02:00+09:00"))).toBe(false);
});

test("a time alone keeps the day of the booking that is being moved", () => {
  expect(read("3pm", { sameDayAs: Date.parse("2027-01-12T09:00-08:00") }).when.said).toBe(
    `${TUESDAY} at 3:00 PM PST`,
  );
});

test("the same time next week counts from the booking that is being moved", () => {
  const sameDayAs = Date.parse("2027-03-10T09:00-08:00");
  expect(read("the same time next week", { sameDayAs }).when.said).toBe(
    "Wednesday, March 17, 2027 at 9:00 AM PDT",
  );
});

test("weekdays and weekends are those of the zone given, and a night belongs to the day before it", () => {
  const fits = (typed, instant) => isWithinHours(read(typed).when, Date.parse(instant));
  expect(fits("weekdays after 6pm", "2027-01-15T18:00-08:00")).toBe(true);
  expect(fits("weekdays after 6pm", "2027-01-15T17:30-08:00")).toBe(false);
  expect(fits("weekdays after 6pm", "2027-01-16T18:00-08:00")).toBe(false);
  expect(fits("weekends", "2027-01-15T15:00-08:00")).toBe(false);
  expect(fits("weekends, Tokyo time", "2027-01-15T15:00-08:00")).toBe(true);
  expect(fits("weekdays 10pm to 2am", "2027-01-16T01:00-08:00")).toBe(true);
});

const halfHours = fc.integer({ min: 1, max: 360 * 48 }).map((count) => now + count * 30 * MINUTE);
const nearAChange = fc
  .tuple(
    fc.constantFrom("2027-03-14T10:00Z", "2027-11-07T09:00Z", "2027-03-28T01:00Z", "2027-04-03T15:00Z"),
    fc.integer({ min: -6, max: 6 }),
  )
  .map(([change, steps]) => Date.parse(change) + steps * 30 * MINUTE);

test("a wall-clock time in any zone reads back as its instant, or is refused as happening twice", async () => {
  const zones = fc.constantFrom(
    "America/Los_Angeles",
    "Europe/London",
    "Australia/Lord_Howe",
    "Asia/Kathmandu",
  );
  await fc.assert(
    fc.property(fc.oneof(halfHours, nearAChange), zones, (instant, zone) => {
      const wallClock = (at) => new Date(at).toLocaleString("sv-SE", { timeZone: zone });
      const happensTwice = [-60, -30, 30, 60].some(
        (shift) => wallClock(instant + shift * MINUTE) === wallClock(instant),
      );
      const expected = happensTwice
        ? { error: expect.stringContaining("twice") }
        : { when: { from: instant, isExact: true } };
      expect(read(`${wallClock(instant)} ${zone}`)).toMatchObject(expected);
      expect(read(isoTime(instant)).when.from).toBe(instant);
    }),
    { seed: 20271107, numRuns: 300 },
  );
}, 60_000);

test("the words that a result uses for a time are understood when they come back", async () => {
  const workingHours = fc.tuple(fc.integer({ min: 1, max: 350 }), fc.nat(16));
  await fc.assert(
    fc.property(workingHours, fc.constantFrom("full", "short"), ([days, steps], style) => {
      const instant = Date.parse("2027-01-08T08:00-08:00") + days * DAY + steps * 30 * MINUTE;
      expect(read(say(instant, style))).toMatchObject({ when: { from: instant } });
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);

test("no mixture of date words throws, or gives a span that is empty or over", async () => {
  const words = fc.constantFrom(
    ..."next this tuesday may 3 12 31 0 99 2027 9999 3pm 24:00 to - and in at before after week weekend month years ago morning utc+99 est , 1/2 constructor".split(
      " ",
    ),
  );
  await fc.assert(
    fc.property(fc.array(words, { maxLength: 5 }), (parts) => {
      const result = read(parts.join(" "));
      expect(
        result.ok ? result.when.until > Math.max(now, result.when.from) : result.code === "invalid_input",
      ).toBe(true);
    }),
    { seed: 2, numRuns: 1500 },
  );
}, 60_000);

test("the times in the scripted journeys lie beyond the lead time on any day, at any hour", async () => {
  const phrases = journeys.flatMap(({ expectedCall }) =>
    expectedCall.flatMap((call) => call.arguments.when ?? call.arguments.start ?? []),
  );
  expect(phrases.length).toBeGreaterThan(3);
  await fc.assert(
    fc.property(halfHours, fc.constantFrom(...phrases), (later, phrase) => {
      expect(read(phrase, { now: later }).when.until).toBeGreaterThan(later + 12 * HOUR);
    }),
    { seed: 3, numRuns: 500 },
  );
}, 60_000);
