import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "./typed-time.ts";
import { readZone } from "./typed-zone.ts";

const now = Date.parse("2027-01-08T12:00Z");
const read = (typed, options = {}) => readTime(typed, { field: "due", now, homeZone: "UTC", ...options });
const FEB_16 = "Tuesday, February 16, 2027";

test.each([
  ["Feb 16 half past two", "02-16T14:30"],
  ["Feb 16 at half past 9", "02-16T09:30"],
  ["Feb 16 quarter to eight", "02-16T07:45"],
  ["Feb 16 a quarter past noon", "02-16T12:15"],
  ["Feb 16 three pm", "02-16T15:00"],
  ["Feb 16 1430", "02-16T14:30"],
  ["Feb 16 2027 0730", "02-16T07:30"],
  ["Feb 16 at 2030", "02-16T20:30"],
  ["Feb 16 midnight", "02-16T00:00"],
  ["Feb 16 15:00 pm", "02-16T15:00"],
  ["Feb 16 morning at 7", "02-16T07:00"],
  ["Feb 16 11pm Asia/Calcutta", "02-16T17:30"],
  ["Feb 16 11pm Asia/Kolkata", "02-16T17:30"],
  ["Feb 16 11pm Kolkata", "02-16T17:30"],
  ["Feb 16 11pm India Standard Time", "02-16T17:30"],
  ["Feb 16 11pm (India time)", "02-16T17:30"],
  ["Feb 16 11pm UTC+5:30", "02-16T17:30"],
  ["Feb 16 11pm +05:30", "02-16T17:30"],
  ["Feb 16 11pm -0300", "02-17T02:00"],
  ["Feb 16 11pm GMT-3", "02-17T02:00"],
  ["9am Tokyo time on Feb 16", "02-16T00:00"],
  ["Feb 16 9am, I’m in São Paulo", "02-16T12:00"],
  ["Feb 16 9am (I am in Berlin)", "02-16T08:00"],
  ["Feb 16 9am in Germany", "02-16T08:00"],
  ["Feb 16 9am SGT", "02-16T01:00"],
  ["Feb 16 9am EAT", "02-16T06:00"],
  ["July 16 9am EST", "07-16T13:00"],
  ["July 16 9am Central European Summer Time", "07-16T07:00"],
  ["July 16 9am Greenwich Mean Time", "07-16T09:00"],
  ["the day after tomorrow at 9", "01-10T09:00"],
  ["in two days at 9", "01-10T09:00"],
])("%j is 2027-%s UTC", (typed, instant) => {
  expect(read(typed)).toMatchObject({ isExact: true, from: Date.parse(`2027-${instant}Z`) });
});

test.each([
  ["Feb 16 11pm UTC+5:30", `${FEB_16} at 11:00 PM UTC+5:30`],
  ["Feb 16 9:30-10:00", `${FEB_16}, 9:30 AM to 10:00 AM`],
  ["Feb 16 7:30-9:00", `${FEB_16}, 7:30 AM to 9:00 AM`],
  ["Feb 16 1900-2030", `${FEB_16}, 7:00 PM to 8:30 PM`],
  ["Feb 16 10pm to 2am", `${FEB_16}, 10:00 PM to 2:00 AM`],
  ["Feb 16 9 to 5", `${FEB_16}, 9:00 AM to 5:00 PM`],
  ["Feb 16 night", `${FEB_16}, from 5:00 PM`],
  ["Feb 16 2030", "Saturday, February 16, 2030"],
  ["Feb 16 after work, I'm in Berlin", `${FEB_16}, from 5:00 PM, Berlin time`],
  ["weekdays after 6pm", "From Friday, January 8, 2027, weekdays, from 6:00 PM"],
  ["last Tuesday", "Tuesday, January 5, 2027"],
])("%j is said back as %s", (typed, said) => expect(read(typed).said).toBe(said));

test.each([
  ["Feb 16 10pm IST", /^due has "IST", which is ambiguous.*India.*Ireland.*Israel/],
  ["Feb 16 9am Narnia time", /"narnia", which is not a time zone/],
  ["after work, I'm in Narnia", /"narnia", which is not a time zone/],
  ["Feb 16 9am UTC+99", /not a time zone/],
  ["Easter Monday 9am", /not a single date/],
  ["tomorrow at ten past three", /unclear one. Write "3pm"/],
  ["Feb 16 half past 25", /not a time of day/],
  ["the same time next week", /no earlier time.*"next week at 3pm"/],
])("%j is refused with its cause", (typed, cause) => {
  expect(read(typed)).toMatchObject({ code: "invalid_input", error: expect.stringMatching(cause) });
});

test.each([
  ["the same time next week", "02-23T03:00"],
  ["same time the next day", "02-17T03:00"],
  ["same time two days earlier", "02-14T03:00"],
  ["tomorrow at the same time", "01-09T03:00"],
])("counted from 3 AM on February 16, %j is 2027-%s", (typed, instant) => {
  const sameTimeAs = Date.parse("2027-02-16T03:00Z");
  expect(read(typed, { sameTimeAs }).from).toBe(Date.parse(`2027-${instant}Z`));
});

test("the text's zone overrides the argument's, and a bad argument is named", () => {
  expect(read("Feb 16 9am", { zone: "Tokyo time" }).zone).toBe("Asia/Tokyo");
  expect(read("Feb 16 9am Berlin", { zone: "Tokyo" }).zone).toBe("Europe/Berlin");
  expect(read("Feb 16 9am", { zone: "IST" }).error).toMatch(/^timeZone .*India/);
});

test.each(
  Object.entries({
    "America/Los_Angeles": ["PT", "PST", "PDT", "Pacific", "Portland"],
    "America/Denver": ["MT", "MST", "MDT", "Mountain time"],
    "America/Chicago": ["CT", "CST", "CDT", "Central"],
    "America/New_York": ["ET", "EST", "EDT", "Eastern", "New York", "america/new york"],
    "Europe/London": ["BST", "London"],
    "Europe/Paris": ["CET", "CEST"],
    "Asia/Tokyo": ["JST", "Japan"],
    "Asia/Seoul": ["KST"],
    "Australia/Sydney": ["AEST", "AEDT"],
    UTC: ["UTC", "GMT"],
    "+02:00": ["UTC+2", "GMT +02:00", "+02:00"],
  }),
)("%s goes by %j", (zone, names) => {
  expect(names.map((name) => readZone(name, "timeZone").zone)).toEqual(names.map(() => zone));
});

test("what it says back, in any zone that Intl lists, reads as the same time", async () => {
  const phrases = fc.constantFrom("Feb 16 11pm", "July 4 7:05am", "tomorrow 9:30-10:00", "next week after 6");
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"), "UTC-3:30", "Etc/GMT+5");
  await fc.assert(
    fc.property(phrases, zones, (phrase, zone) => {
      const { from, until, said } = read(phrase, { zone });
      expect(read(said)).toMatchObject({ ok: true, from, until });
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);
