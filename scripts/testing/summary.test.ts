import { stripVTControlCharacters } from "node:util";
import { expect, test, vi } from "vitest";
import { runCheck } from "./run-check.ts";
import { summarize } from "./summary.ts";

const run = (name, source) => runCheck({ name, command: ["-e", source] }, { live: false });

test("the summary repeats the end of a failed check, and nothing of one that passed", async () => {
  using _quiet = vi.spyOn(console, "log").mockReturnValue();
  const outcomes = [
    await run("broken", "for (let n = 1; n <= 500; n++) console.error(`line ${n}\\n`); process.exitCode = 1"),
    await run("sound", "console.log('all is well')"),
  ];
  const lines = stripVTControlCharacters(summarize(outcomes)).split("\n");

  expect(lines.slice(0, 2)).toEqual(["▶ The end of broken", "line 461"]);
  expect(lines.slice(40)).toEqual([
    "line 500",
    "",
    expect.stringMatching(/^✗ broken +\d+ s$/),
    expect.stringMatching(/^✓ sound +\d+ s$/),
    "",
    "Checks: 1 passed, 1 failed",
  ]);
});
