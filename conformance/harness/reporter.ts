import { writeFileSync } from "node:fs";
import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import { readPlan } from "./plan.ts";
import type { Verdict } from "./verdict.ts";

export interface Recorded extends Verdict {
  label: string;
  test: string;
  start: number;
  duration: number;
  userAgent?: string;
}

const MARKS: Record<string, string> = { PASS: ".", OK: "o", SKIP: "-", PRECONDITION_FAILED: "b" };
const LINE_WIDTH = 100;

/** Shows progress and hands the verdicts back to the command line. */
export default class VerdictReporter implements Reporter {
  readonly #recorded: Recorded[] = [];

  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onError(error: TestError): void {
    console.error(error.stack ?? error.message);
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const description = result.annotations.find(({ type }) => type === "verdict")?.description;
    if (description === undefined) {
      for (const error of result.errors) console.error(`\n${error.message}`);
      return;
    }
    const verdict: Verdict = JSON.parse(description);
    const label = test.parent.project()?.name ?? "";
    this.#recorded.push({
      ...verdict,
      label,
      test: test.title,
      start: +result.startTime,
      duration: result.duration,
    });
    process.stdout.write(MARKS[verdict.status] ?? verdict.status.charAt(0));
    if (this.#recorded.length % LINE_WIDTH === 0) process.stdout.write("\n");
  }

  onEnd(): void {
    process.stdout.write("\n");
    writeFileSync(`${readPlan().scratch}/verdicts.json`, JSON.stringify(this.#recorded));
  }
}
