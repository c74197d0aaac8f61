import { expect, test } from "vitest";
import { STATEMENTS } from "../harness/statements.ts";
import { readCatches } from "./catches.ts";
import { fault, faultyRuntime } from "./fault.ts";
import { FAULTS } from "./index.ts";

test("every fault still applies to the polyfill, and compiles", { timeout: 120_000 }, async () => {
  const problems: string[] = [];
  await Promise.all(
    FAULTS.flatMap((one) => (one.mends ? [one, { ...one, edits: one.mends }] : one)).map((one) =>
      faultyRuntime(one).catch((error) => problems.push(`${one.name}: ${error}`)),
    ),
  );
  expect(problems).toEqual([]);
});

test.each([
  ["no such text", "0 times"],
  ["return", /\d\d+ times/],
])("an edit that finds %j other than once is refused", async (find, complaint) => {
  await expect(faultyRuntime(fault("R1", "bad", [find, find]))).rejects.toThrow(complaint);
});

test("names are unique", () => {
  expect(new Set(FAULTS.map(({ name }) => name)).size).toBe(FAULTS.length);
});

test("every statement that can be graded is broken by some fault", () => {
  const unbroken = Object.keys(STATEMENTS).filter((id) => !FAULTS.some(({ breaks }) => breaks === id));
  expect(unbroken).toEqual([]);
});

test("the record shows every fault as caught (npm run conformance -- faults --update)", () => {
  const catches = readCatches();
  expect(FAULTS.filter(({ name }) => !catches[name]?.length).map(({ name }) => name)).toEqual([]);
});
