// Runs every check, and carries on past a failure so that one run shows them all.
import pLimit from "p-limit";
import { STAGES } from "./testing/checks.ts";
import { ensureChromium } from "./testing/ensure-chromium.ts";
import { runCheck, type Outcome } from "./testing/run-check.ts";
import { summarize } from "./testing/summary.ts";

const words = process.argv.slice(2);
const names = STAGES.flat().map(({ name }) => name);
const unknown = words.find((word) => !names.some((name) => name.includes(word)));
if (unknown) {
  console.error(`No check matches "${unknown}". The checks are:\n  ${names.join("\n  ")}`);
  process.exit(1);
}
const isChosen = (name: string): boolean => words.length === 0 || words.some((word) => name.includes(word));
if (names.some((name) => isChosen(name) && /^(unit|e2e|conformance)/.test(name))) {
  process.env.CHROME_PATH = ensureChromium();
}

// One browser suite alone leaves a third of two cores idle.
const twoAtATime = pLimit(2);
const outcomes: Outcome[] = [];
for (const stage of STAGES) {
  const chosen = stage.filter(({ name }) => isChosen(name));
  outcomes.push(...(await twoAtATime.map(chosen, (check) => runCheck(check, { live: chosen.length === 1 }))));
}

console.log(`\n${summarize(outcomes)}`);
process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1;
