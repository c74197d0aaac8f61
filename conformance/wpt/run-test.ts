import { Crashed, TimedOut, UsageError } from "../harness/errors.ts";
import type { Result } from "../report/wptreport.ts";
import type { TestFile } from "./manifest.ts";
import type { WptSession } from "./session.ts";
import { Unsupported } from "./templates.ts";

type Outcome = Pick<Result, "status" | "message" | "subtests">;

/** testharness.js's own limits, and then time for it to report. */
const [NORMAL_MS, LONG_MS, GRACE_MS] = [10_000, 60_000, 5000];

interface Reported {
  name: string;
  status: number;
  message: string | null;
}

function harnessOutcome(): Promise<Outcome> {
  return new Promise((resolve) => {
    Reflect.set(self, "conformanceDone", (tests: Reported[], harness: Reported) =>
      resolve({
        status: (["OK", "ERROR", "TIMEOUT", "PRECONDITION_FAILED"] as const)[harness.status] ?? "ERROR",
        message: harness.message ?? null,
        subtests: tests.map(({ name, status, message }) => ({
          name: String(name),
          status: ["PASS", "FAIL", "TIMEOUT", "NOTRUN", "PRECONDITION_FAILED"][status] ?? "FAIL",
          message: message ?? null,
        })),
      }),
    );
  });
}

async function crashtestOutcome(): Promise<Outcome> {
  await new Promise((resolve) => addEventListener("load", resolve));
  do {
    await new Promise((resolve) => setTimeout(resolve, 20));
    document.documentElement?.dispatchEvent(new Event("TestRendered", { bubbles: true }));
  } while (document.documentElement?.classList.contains("test-wait"));
  return { status: "PASS", message: null, subtests: [] };
}

function outcomeOfError(error: unknown): Outcome {
  if (error instanceof UsageError || !(error instanceof Error)) throw error;
  if (error instanceof Unsupported) return notRun(`It needs ${error.message}, which this server lacks.`);
  const status = error instanceof Crashed ? "CRASH" : error instanceof TimedOut ? "TIMEOUT" : "ERROR";
  return { status, message: error.message, subtests: [] };
}

const notRun = (reason: string): Outcome => ({ status: "SKIP", message: `Not run. ${reason}`, subtests: [] });

export async function runTest(test: TestFile, session: WptSession, multiplier: number): Promise<Outcome> {
  if (test.obstacle) return notRun(test.obstacle);
  if (test.needsInsecureHost && !session.launcher.capabilities.includes("insecure-host")) {
    return notRun("It needs an insecure host, and this target cannot map a name to one.");
  }
  const limitMs = ((test.isLong ? LONG_MS : NORMAL_MS) + GRACE_MS) * multiplier;
  return session.tab
    .use(limitMs, async (blank) => {
      const { page, lacking } = await session.visit(blank, test.id, test.isSecure);
      const outcome = page.run(test.kind === "crashtest" ? crashtestOutcome : harnessOutcome);
      // Commands are obeyed in order, so after this one the page is listening.
      const released = page.run(() => true).then(() => page.release());
      const [finished] = await Promise.race([lacking, Promise.all([outcome, released])]);
      return finished;
    })
    .catch(outcomeOfError);
}
