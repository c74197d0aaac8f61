import * as fc from "fast-check";
import { expect, test } from "vitest";
import { escapeMarkup } from "./escape.ts";
import { closingLine, judgementOf } from "./judgement.ts";
import { junitOf } from "./junit.ts";
import { sampleResult, sampleRun } from "./samples.ts";
import { summaryOf } from "./summary.ts";

const HOSTILE = '<img src=x>]]>"\u0000\n# Heading';
const results = [
  sampleResult("/known", "FAIL"),
  sampleResult("/crash", "CRASH"),
  sampleResult("/fixed", "PASS"),
  sampleResult("/new", "FAIL", { message: HOSTILE }),
  sampleResult("/echo", "PRECONDITION_FAILED", { blocked_by: "/new" }),
];
const causes = [{ reason: "Known", rules: { "/known": "FAIL", "/crash": "CRASH", "/fixed": "FAIL" } }];
const judgement = judgementOf(sampleRun("x", results), [], { file: "f", isExact: true, causes }, "run");

test("the last line counts a known failure as a failure", () => {
  expect(closingLine(judgement.findings)).toBe(
    "1 passed, 2 failed, 1 crashed, 1 could not be run. Unexpected results: 3.",
  );
});

test("the summary has new failures first, without those that they block, and a message stays text", () => {
  const summary = summaryOf([judgement]);
  expect(summary.match(/^ *#.*/gm)).toEqual([
    "# WebMCP conformance",
    "## New failures (1)",
    "## Unexpected passes (1)",
    "## Known failures (2)",
    "## Runs",
  ]);
  expect(summary).toContain("\\<img");
});

test("JUnit fails only what is unexpected", () => {
  const xml = junitOf([judgement]);
  expect(xml.match(/<(failure|skipped|img)/g)).toEqual([
    "<skipped",
    "<skipped",
    "<failure",
    "<failure",
    "<failure",
  ]);
});

test("any text becomes text that XML allows", async () => {
  const property = fc.asyncProperty(
    fc.string({ unit: "binary" }),
    fc.string({ unit: "binary-ascii" }),
    async (one, other) => {
      expect(escapeMarkup(one + other)).toMatch(/^([^\p{Cc}\p{Cs}<>"&\uffff]|[\t\n]|&(amp|lt|gt|quot);)*$/u);
    },
  );
  await fc.assert(property, { seed: 8 });
});
