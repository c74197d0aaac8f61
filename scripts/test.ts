// Runs the checks, and carries on past a failure so that one run shows them all.
import { join } from "node:path";
import pLimit from "p-limit";
import { report } from "./launcher/progress.ts";
import { ROOT, TOOLS_DIR } from "./launcher/settings.ts";
import { type Check, STAGES } from "./testing/checks.ts";
import { chooseChecks, USAGE } from "./testing/choose-checks.ts";
import { ensureChromium } from "./testing/ensure-chromium.ts";
import { type Outcome, runCheck } from "./testing/run-check.ts";
import { startSharedPostgres } from "./testing/shared-postgres.ts";
import { summarize } from "./testing/summary.ts";

async function runAll(checks: Check[]): Promise<Outcome[]> {
  if (checks.some(({ name }) => /^(unit|e2e|conformance)/.test(name))) {
    process.env.CHROME_PATH = ensureChromium();
  }
  // A run starts Node some hundreds of times, mostly on the same modules.
  process.env.NODE_COMPILE_CACHE ??= join(TOOLS_DIR, "compile-cache");
  const hasStacks = checks.filter(({ sites }) => sites.length > 0).length > 1;
  const postgres = hasStacks ? await startSharedPostgres() : undefined;

  const outcomes: Outcome[] = [];
  for (const stage of STAGES) {
    const chosen = stage.checks.filter((check) => checks.includes(check));
    const live = chosen.length === 1 || stage.atOnce === 1;
    outcomes.push(...(await pLimit(stage.atOnce).map(chosen, (check) => runCheck(check, { live }))));
  }
  await postgres?.[Symbol.asyncDispose]();
  return outcomes;
}

async function main(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(USAGE);
  const { checks, explanation } = await chooseChecks(
    STAGES.flatMap((stage) => stage.checks),
    args.filter((arg) => arg !== "--list"),
    ROOT,
  );
  const isListing = args.includes("--list");
  const lines = isListing && explanation.length === 0 ? checks.map(({ name }) => name) : explanation;
  for (const line of lines) console.log(line);
  if (isListing || checks.length === 0) return;

  const outcomes = await runAll(checks);
  console.log(`\n${summarize(outcomes)}`);
  process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1;
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  report(error);
  process.exit(1);
});
