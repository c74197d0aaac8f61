import { SERVICES } from "../sites/index.ts";
import type { Check } from "./checks.ts";
import { type FileGraph, isSource } from "./file-graph.ts";

const LAUNCHER = "scripts/start.ts";
const RUNNER =
  /^scripts\/(bootstrap\.mjs|test\.ts|testing\/(checks|run-check|ensure-chromium|\w+-postgres)\.ts)$/;

/** Outside these, a file is one such as the lockfile, which bears on every check. */
const HAS_KNOWN_READERS = /^(apps|packages|conformance|scripts|docs|\.github)\/|^LICENSE$|\.md$/;

/** What the launcher builds and seeds these sites from, with the backends that they need. */
function sourcesOfSites(names: readonly string[], graph: FileGraph): string[] {
  return SERVICES.filter(({ name }) => names.includes(name)).flatMap(({ build, database, needs = [] }) => [
    ...[...(build?.inputs ?? []), ...(database?.inputs ?? [])].flatMap((path) =>
      graph.within(path).filter(isSource),
    ),
    ...sourcesOfSites(needs, graph),
  ]);
}

/** Gives each check that a change can affect, with the changed files that it depends on. */
export function affectedChecks(checks: Check[], changed: string[], graph: FileGraph): Map<Check, string[]> {
  const bearsOnAll = (file: string): boolean => !HAS_KNOWN_READERS.test(file) || RUNNER.test(file);
  const affected = new Map<Check, string[]>();
  for (const check of checks) {
    const { sites } = check;
    const inputs = graph.reach([
      ...graph.files.filter(check.startsFrom),
      ...(sites.length > 0 ? [LAUNCHER, ...sourcesOfSites(sites, graph)] : []),
    ]);
    const reasons = changed.filter((file) => inputs.has(file) || bearsOnAll(file));
    if (reasons.length > 0) affected.set(check, reasons);
  }
  return affected;
}
