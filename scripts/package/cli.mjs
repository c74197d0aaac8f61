#!/usr/bin/env node
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { copyProject, isCheckout, projectDigest } from "./project-copy.mjs";

const USAGE = `Usage:
  webmcp-reference audit URL [options]     Check a site's tools. --help lists the options
  webmcp-reference conformance [options]   Run the conformance suite. --help lists the options
  webmcp-reference create DIR              Write a copy of the project, in which npm start works`;

function stop(message) {
  console.error(message);
  process.exit(1);
}

function create([folder, ...extra]) {
  if (!folder || folder.startsWith("-") || extra.length > 0) stop(USAGE);
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || readdirSync(folder).some((name) => name !== ".git"))) {
    stop(`${folder} exists and is not an empty folder. Choose another name.`);
  }
  copyProject(resolve(folder));
  console.log(`Wrote the project to ${resolve(folder)}. Run npm start there.`);
}

/** Node does not run TypeScript from inside node_modules, so a command runs from a copy. */
function cachedCopy() {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "webmcp-reference");
  const copy = join(cache, projectDigest());
  if (!existsSync(copy)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(join(cache, "draft-"));
    copyProject(draft);
    renameSync(draft, copy);
  }
  return pathToFileURL(`${copy}/`);
}

async function bootstrap() {
  process.env.CONFORMANCE_COMMAND = "npx webmcp-reference conformance";
  process.env.INIT_CWD = process.cwd();
  await import(
    new URL("scripts/bootstrap.mjs", isCheckout() ? new URL("../..", import.meta.url) : cachedCopy()).href
  );
}

const [command, ...args] = process.argv.slice(2);
if (command === "create") create(args);
else if (command === "conformance" || command === "audit") await bootstrap();
else if (command === "--help" || command === "-h") console.log(USAGE);
else stop(USAGE);
