// Runs as `prepare`, the one script that npm runs both for `npm pack` and for an install from git.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { CARRIER, carriedName, HIDDEN_FILES, REVISION } from "./hidden-files.mjs";

mkdirSync(CARRIER, { recursive: true });
for (const name of HIDDEN_FILES) copyFileSync(name, carriedName(name));
if (existsSync(".git")) {
  writeFileSync(carriedName(REVISION), spawnSync("git", ["rev-parse", "HEAD"]).stdout ?? "");
}
// git ignores the folder, and npm, which prefers .npmignore, does not.
writeFileSync(`${CARRIER}/.gitignore`, "*\n");
writeFileSync(`${CARRIER}/.npmignore`, "");
