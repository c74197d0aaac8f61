import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { audit } from "./audit.ts";
import { HELP, readCommand } from "./command-line.ts";
import { AuditError, firstLine } from "./errors.ts";
import { errorsOf, failedReport } from "./report/report.ts";
import { summaryOf } from "./report/summary.ts";
import { writeReport } from "./report/write.ts";
import { visible } from "./text/visible.ts";

const EXIT = { clean: 0, errors: 1, couldNotAudit: 2 };

async function main(): Promise<number> {
  // npm runs a script in the project's root, and notes where the user was.
  const command = readCommand(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  if (!command) return (console.log(HELP), EXIT.clean);
  const { url, out, options } = command;
  // First, so that a folder that cannot be made does not cost a whole run.
  if (out) mkdirSync(out, { recursive: true });
  if (options.probe && process.stderr.isTTY) console.error("Reading the site, and then calling its tools…");

  const report = await audit(url, options).catch((error: unknown) => {
    if (error instanceof AuditError) return failedReport(url.replace(/\/\/[^/]*@/, "//"), error.message);
    throw error;
  });
  (report.problem ? console.error : console.log)(summaryOf(report, true));
  // A run that failed must not wipe the baseline that it was given.
  const isBaselineAtRisk = report.problem && options.baseline && existsSync(join(out ?? "", "audit.json"));
  if (out && !isBaselineAtRisk) {
    writeReport(report, out);
    console.log(`Report: ${join(out, "index.html")}`);
  }
  return report.problem ? EXIT.couldNotAudit : errorsOf(report).length > 0 ? EXIT.errors : EXIT.clean;
}

process.exitCode = await main().catch((error: unknown) => {
  const isExpected = error instanceof AuditError || Object(error).syscall;
  console.error(isExpected ? `Could not audit. ${visible(firstLine(error))}` : error);
  return EXIT.couldNotAudit;
});
