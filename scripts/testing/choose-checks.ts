import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../launcher/progress.ts";
import { affectedChecks } from "./affected.ts";
import { changesSince } from "./changed-files.ts";
import type { Check } from "./checks.ts";
import { FileGraph } from "./file-graph.ts";

export const USAGE = `Usage: npm test -- [WORD...] [--changed[=REVISION]] [--list]

  WORD                  Only the checks whose names hold one of these words
  --changed[=REVISION]  Only those that your changes can affect, committed or not,
                        since the branch left REVISION or else its upstream
  --list                Name the checks, and run none`;

export interface Choice {
  checks: Check[];
  /** What was chosen and why, if that is not plain from the arguments. */
  explanation: string[];
}

function named(checks: Check[], words: string[], mayBeRevision: boolean): Check[] {
  const names = checks.map(({ name }) => name);
  const unknown = words.find((word) => !names.some((name) => name.includes(word)));
  if (unknown) {
    const advice = mayBeRevision ? ` If it is a revision, write --changed=${unknown}.` : "";
    throw new Problem(`No check matches "${unknown}".${advice} The checks are:\n  ${names.join("\n  ")}`);
  }
  return checks.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
}

async function affected(checks: Check[], root: string, revision?: string): Promise<Choice> {
  const { base, changed, all } = await changesSince(root, revision);
  const read = (file: string): string =>
    existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : "";
  const reasons = affectedChecks(checks, changed, new FileGraph(all, read));
  const files = `${changed.length} ${changed.length === 1 ? "file" : "files"}`;
  return {
    checks: [...reasons.keys()],
    explanation: [
      `${files} changed since ${base}, which can affect ${reasons.size} of ${checks.length} checks.`,
      ...[...reasons].map(
        ([{ name }, [first, ...rest]]) =>
          `  ${name.padEnd(32)} ${first}${rest.length > 0 ? ` and ${rest.length} more` : ""}`,
      ),
    ],
  };
}

/** Narrows `checks` by the command's words, and then by what has changed in the clone at `root`. */
export async function chooseChecks(checks: Check[], args: string[], root: string): Promise<Choice> {
  const options = args.filter((arg) => arg.startsWith("-"));
  const stray = options.find((option) => !/^--changed(=.+)?$/.test(option));
  if (stray) throw new Problem(`"${stray}" is not understood.\n\n${USAGE}`);
  // A shell completes a folder's name with a slash, and on Windows with backslashes.
  const words = args
    .filter((arg) => !options.includes(arg))
    .map((word) => word.replaceAll("\\", "/").replaceAll(/^\.\/|\/$/g, ""));

  const changed = options.at(-1);
  const chosen = named(checks, words, changed === "--changed");
  return changed ? affected(chosen, root, /=(.+)/.exec(changed)?.[1]) : { checks: chosen, explanation: [] };
}
