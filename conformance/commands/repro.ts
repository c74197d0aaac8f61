import path from "node:path";
import { UsageError } from "../harness/errors.ts";
import { shownPath, userPath } from "../harness/installation.ts";
import { buildMatrix } from "../report/build-matrix.ts";
import { headline } from "../report/judgement.ts";
import { isSameRuntime, readRuns, RESULTS_DIR } from "../report/wptreport.ts";
import { reproFiles } from "../standalone/repro-files.ts";
import { stepsOrReason } from "../standalone/steps.ts";
import { writeGenerated } from "../standalone/write-files.ts";
import { runtimeFor } from "../targets/index.ts";
import { columnsFor } from "./columns.ts";
import { type Options, outputFolder, ruleNamed, rulesFor } from "./options.ts";
import { runSuite } from "./run-suite.ts";

const NAMES = ["index.html", "document.html", "helpers.js", "polyfill.js", "server.mjs", "REPORT.md"];

/** Runs the rule first, so that the report is about the browser that is here now. */
export async function repro(options: Options, [given, stray]: string[]): Promise<number> {
  if (!given || stray) throw new UsageError("repro needs one rule's id, such as /execution/result-symbol.");
  const rules = await rulesFor(options);
  const rule = ruleNamed(rules, given);
  const steps = await stepsOrReason(rule);
  if (typeof steps === "string") throw new UsageError(`${rule.id} cannot run without the harness. ${steps}`);
  const isNamed = options.target ?? options.browser ?? options.polyfill;
  const [column, ...more] = columnsFor(isNamed ? options : { ...options, target: ["chromium"] });
  if (!column || more.length > 0) throw new UsageError("repro is about one target.");

  const run = await runSuite(column, [rule], rules, options);
  const [result] = run.results;
  if (!result) throw new UsageError("Stopped before the first result.");
  const others = readRuns([RESULTS_DIR]).filter((recorded) => !isSameRuntime(recorded, run));
  const matrix = await buildMatrix([run, ...others], [rule]);
  const [row] = matrix.rows;
  if (!row) throw new Error(`The matrix has no row for ${rule.id}`);
  const files = reproFiles(matrix, row, 0, await runtimeFor(column));
  const folder = options.out ? userPath(options.out) : path.join(outputFolder(options), "repro", rule.id);
  writeGenerated(folder, files, NAMES);
  console.log(`${headline(run)}${result.message ? `\n  ${result.message}` : ""}`);
  console.log(`Wrote ${Object.keys(files).join(", ")} to ${shownPath(folder)}. REPORT.md has the steps.`);
  return 0;
}
