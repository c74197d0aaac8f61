import { UsageError } from "../harness/errors.ts";
import { shownPath, userPath } from "../harness/installation.ts";
import { readRuns, RESULTS_DIR } from "../report/wptreport.ts";
import { exportRules } from "../standalone/export.ts";
import { writeGenerated } from "../standalone/write-files.ts";
import { type Options, rulesFor, selectRules } from "./options.ts";

export async function exportTests(options: Options, [given, stray]: string[]): Promise<number> {
  if (!given || stray) throw new UsageError("export needs one folder to write the tests in.");
  const rules = await rulesFor(options);
  const selected = selectRules(rules, options);
  const recorded = readRuns([RESULTS_DIR]).flatMap(({ results }) => results);
  const crashed = new Set(recorded.filter(({ status }) => status === "CRASH").map(({ test }) => test));
  const { files, exported, crashtests, left } = await exportRules(selected, rules, crashed);
  // The shared files hold only what these tests use, so tests from an earlier export cannot stay.
  writeGenerated(userPath(given), files, ["*/*.https.html", "*/*.headers"]);

  const required = (some: typeof rules): number => some.filter(({ level }) => level === "required").length;
  console.log(
    `Wrote ${exported.length} tests and ${crashtests.length} crashtests to ${shownPath(userPath(given))}.`,
  );
  console.log(`${required(exported)} of ${required(selected)} required rules have a test.`);
  for (const [{ id, level }, reason] of left) if (level === "required") console.log(`  ${id}: ${reason}`);
  if (left.size > 0) console.log(`README.md there lists all ${left.size} rules without one.`);
  return 0;
}
