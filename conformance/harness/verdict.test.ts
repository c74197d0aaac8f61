import { expect, test } from "vitest";
import { Crashed, PageThrew, PreconditionFailed, TimedOut } from "./errors.ts";
import { verdictOnError, verdictOnValue } from "./verdict.ts";

test.each([
  [{ a: [1], b: 2 }, { b: 2, a: [1] }, "PASS"],
  [[1, 2], [2, 1], "FAIL"],
  [null, "null", "FAIL"],
  [null, undefined, "FAIL"],
  [0, false, "FAIL"],
  [{}, [], "FAIL"],
])("expecting %j and seeing %j is a %s", (expected, value, status) => {
  expect(verdictOnValue({ level: "required", expected, gives: "it" }, value).status).toBe(status);
});

test("an observed value is recorded and never graded", () => {
  expect(verdictOnValue({ level: "observed" }, [1])).toMatchObject({ status: "OK", actual: "[1]" });
});

test.each([
  [new Crashed(), "required", "CRASH"],
  [new TimedOut(), "required", "TIMEOUT"],
  [new PreconditionFailed(), "required", "PRECONDITION_FAILED"],
  [new PageThrew(), "required", "FAIL"],
  [new PageThrew(), "observed", "PRECONDITION_FAILED"],
  [new TypeError("a mistake in the rule"), "required", "ERROR"],
] as const)("error %# in a rule gets the blame that it deserves", (error, level, status) => {
  expect(verdictOnError({ level }, error).status).toBe(status);
});
