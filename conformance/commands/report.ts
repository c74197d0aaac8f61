import { userPath } from "../harness/installation.ts";
import { readRuns, RESULTS_DIR } from "../report/wptreport.ts";
import { writeReport } from "../report/write-report.ts";
import { type Options, outputFolder, rulesFor } from "./options.ts";

export async function report(options: Options, paths: string[]): Promise<number> {
  const runs = readRuns(paths.length > 0 ? paths.map(userPath) : [RESULTS_DIR]);
  console.log(`Matrix: ${await writeReport(runs, await rulesFor(options), outputFolder(options))}`);
  return 0;
}
