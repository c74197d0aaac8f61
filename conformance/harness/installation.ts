// What differs between a checkout and the installed package, which runs from a cached copy of the suite.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { UsageError } from "./errors.ts";
import { SUITE_DIR } from "./load-rules.ts";

const PROJECT_DIR = path.dirname(SUITE_DIR);
const isInstalled = process.env.CONFORMANCE_COMMAND !== undefined;

/** What the person typed to get here. */
export const COMMAND = process.env.CONFORMANCE_COMMAND ?? "npm run conformance --";

/** npm runs scripts from the package's folder and remembers where the person was. */
export function userPath(given: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), given);
}

/** As the person would type it. */
export function shownPath(file: string): string {
  const relative = path.relative(userPath("."), file);
  return relative.startsWith("..") ? file : relative || ".";
}

export const DEFAULT_OUT = isInstalled ? userPath("webmcp-results") : path.join(SUITE_DIR, "out");

export const SUITE_EXPECTATIONS = path.join(SUITE_DIR, "expectations");
/** Where `accept` and `--update` write. */
export const OWN_EXPECTATIONS = isInstalled ? userPath("webmcp-expectations") : SUITE_EXPECTATIONS;

export function requireCheckout(what: string): void {
  if (isInstalled) throw new UsageError(`${what} changes the suite's own files, so it needs a checkout.`);
}

/** The commit of the suite. A package carries it in a file. git is not asked about some outer repository. */
export function suiteRevision(): string {
  if (existsSync(path.join(PROJECT_DIR, ".git"))) {
    const { stdout } = execaSync("git", ["rev-parse", "HEAD"], { cwd: PROJECT_DIR, reject: false });
    if (/^[\da-f]+\s*$/.test(stdout ?? "")) return stdout.trim();
  }
  const carried = path.join(PROJECT_DIR, ".revision");
  return (existsSync(carried) && readFileSync(carried, "utf8").trim()) || "unknown";
}
