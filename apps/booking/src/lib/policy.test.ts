import { expect, test } from "vitest";
import { changeFeeCents } from "./policy.ts";

test("the free period ends 24 real hours before the start, even when the clocks change in between", () => {
  const start = Date.parse("2027-03-14T10:00-07:00");
  expect(changeFeeCents(start, Date.parse("2027-03-13T09:00:00-08:00"))).toBe(0);
  expect(changeFeeCents(start, Date.parse("2027-03-13T09:00:01-08:00"))).toBe(1500);
});
