import { existsSync, globSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../harness/errors.ts";
import { makeFolder, writeText } from "../report/json-file.ts";
import { type Files, GENERATED } from "./markup.ts";

/** A headers file has no room for a comment, so it goes with its test. */
function isGenerated(file: string): boolean {
  const marked = file.replace(/(\.sub)?\.headers$/, "");
  return (
    statSync(marked, { throwIfNoEntry: false })?.isFile() === true &&
    readFileSync(marked, "utf8").includes(GENERATED)
  );
}

/** Never replaces a file that someone else wrote. Generated files that match `stale` and are not in `files` go. */
export function writeGenerated(folder: string, files: Files, stale: string[]): void {
  makeFolder(folder);
  const foreign = Object.keys(files)
    .map((name) => path.join(folder, name))
    .find((file) => existsSync(file) && !isGenerated(file));
  if (foreign)
    throw new UsageError(`${foreign} is not one of ours, so nothing was written. Choose another folder.`);
  const earlier = globSync(stale, { cwd: folder }).map((name) => path.join(folder, name));
  for (const file of earlier.filter(isGenerated)) rmSync(file);
  for (const [name, text] of Object.entries(files)) writeText(path.join(folder, name), text);
}
