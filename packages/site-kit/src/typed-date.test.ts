import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sayDate } from "./say-date.ts";
import { readDate } from "./typed-date.ts";

const read = (typed, prefer) => readDate(typed, { field: "date", today: "2027-03-03", prefer });

test.each([
  ["2027-03-15", "2027-03-15"],
  ["2027/3/15", "2027-03-15"],
  ["15 March 2027", "2027-03-15"],
  [" MARCH 15th,  2027. ", "2027-03-15"],
  ["Mar 15", "2027-03-15"],
  ["15/03/2027", "2027-03-15"],
  ["3/15/2027", "2027-03-15"],
  ["15.3.2027", "2027-03-15"],
  ["04/04/2027", "2027-04-04"],
  ["２０２７-０３-１５", "2027-03-15"],
  ["today", "2027-03-03"],
  ["Tomorrow", "2027-03-04"],
  ["by Friday", "2027-03-05"],
  ["next Tuesday", "2027-03-09"],
  ["day after tomorrow", "2027-03-05"],
  ["in 3 days", "2027-03-06"],
  ["29 February 2028", "2028-02-29"],
])("reads %j as %s", (typed, date) => {
  expect(read(typed)).toEqual({ ok: true, date, said: sayDate(date) });
});

test.each([
  ["03/04/2027", /March 4, 2027 or April 3, 2027/],
  ["Thursday 3-4", /March 4 or April 3/],
  ["30 February", /does not have that day/],
  ["30 February 2027", /does not have that day/],
  ["2027-02-29", /does not have that day/],
  ["Friday 15 March 2027", /wrong weekday.*Monday/],
  ["tomorrow 9:30-10:00", /not a single date/],
  ["March", /not a single date/],
  ["in 2 hours", /not a single date/],
  ["3pm", /not a single date/],
  ["March 3 to March 9", /not a single date/],
  ["not tomorrow", /not a single date/],
  ["2027-13-45", /not a single date/],
  ["in 999999 years", /too far away|not a single date/],
])("refuses %j and says why", (typed, why) => {
  expect(read(typed)).toEqual({
    ok: false,
    isError: true,
    code: "invalid_input",
    error: expect.stringMatching(why),
  });
});

test("a time typed with the date does not move it", () => {
  expect(read("tomorrow at 3pm").date).toBe("2027-03-04");
  expect(read("2027-03-15T23:30:00-08:00").date).toBe("2027-03-15");
});

test("a date without a year leans the way the caller asks", () => {
  expect(read("Feb 1", "future").date).toBe("2028-02-01");
  expect(read("last Tuesday", "future").date).toBe("2027-03-02");
  expect(read("Apr 1", "past").date).toBe("2026-04-01");
  expect(read("Friday", "past").date).toBe("2027-02-26");
});

test("what it says back reads as the same date", () => {
  const dates = fc.date({ min: new Date("1900-01-01"), max: new Date("2199-12-31"), noInvalidDate: true });
  return fc.assert(
    fc.property(dates, (instant) => {
      const date = instant.toISOString().slice(0, 10);
      expect(read(sayDate(date)).date).toBe(date);
      expect(read(date).date).toBe(date);
    }),
    { seed: 1 },
  );
});
