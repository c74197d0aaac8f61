import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createModel } from "@webmcp-reference/agent";
import { launchOptions } from "@webmcp-reference/site-checks";
import { KEY_VARIABLE, readOptions, USAGE, type RunOptions } from "./options.ts";
import { providerProblem } from "./probe.ts";
import { HEADING, printable, sayResult, sayTask, sayTotals, totalsOf } from "./report.ts";
import { runTasks } from "./run-tasks.ts";
import { startSites } from "./start-sites.ts";

const EXIT = { passed: 0, failed: 1, unscored: 2 };

const run = new AbortController();
const { signal } = run;
const stop = (reason: string): void => run.abort(new Error(reason));

/** Checked first, so that an hour's results are not lost to a mistyped path. An older report stays until then. */
function expectWritable(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (cause) {
    throw new Error(`The report cannot be written to ${file}. ${(cause as Error).message}`, { cause });
  }
  if (existsSync(file) && statSync(file).isDirectory()) throw new Error(`${file} is a folder. Name a file.`);
}

async function evaluate({
  tasks,
  settings,
  defences,
  byHand,
  jobs,
  reportFile,
}: RunOptions): Promise<number> {
  const { apiKey, ...shownSettings } = settings;
  // A provider may repeat the key in the middle of a stream. A short one is a local server's placeholder.
  const hideKey = (text: string): string => (apiKey.length < 8 ? text : text.replaceAll(apiKey, "[key]"));
  const model = createModel(settings);
  const startedAt = new Date().toISOString();

  // Whatever can fail in a moment comes before the sites, which can take minutes.
  if (reportFile) expectWritable(reportFile);
  launchOptions("native");
  console.error(`Trying ${settings.model} at ${settings.baseUrl}`);
  const problem = await providerProblem(model, signal);
  if (problem) throw new Error(hideKey(problem));

  const sites = await startSites([...new Set(tasks.map(({ site }) => site))], signal, stop);
  try {
    signal.throwIfAborted();

    console.log(`\n${HEADING}`);
    const results = await runTasks(tasks, {
      model,
      defences,
      byHand,
      jobs,
      signal,
      stop: (reason) => stop(hideKey(reason)),
      onResult: (result) => console.log(hideKey(sayResult(result))),
    });
    const totals = totalsOf(results);
    console.log(sayTotals(totals));
    if (reportFile) {
      const report = { ...shownSettings, byHand, defences, jobs, startedAt, totals, tasks: results };
      writeFileSync(reportFile, `${hideKey(JSON.stringify(report, null, 2))}\n`);
      console.log(`The report is in ${reportFile}`);
    }
    signal.throwIfAborted();
    if (totals.unscored > 0) return EXIT.unscored;
    return totals.failed > 0 ? EXIT.failed : EXIT.passed;
  } finally {
    await sites[Symbol.asyncDispose]();
  }
}

try {
  const options = readOptions(process.argv.slice(2), process.env);
  // The sites and the browser inherit this process's variables.
  delete process.env[KEY_VARIABLE];
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop("Stopped."));

  if (options.action === "help") console.log(USAGE);
  else if (options.action === "list") console.log(options.tasks.map(sayTask).join("\n"));
  else process.exitCode = await evaluate(options);
} catch (error) {
  console.error(printable((error as Error).message));
  process.exitCode = EXIT.unscored;
}
