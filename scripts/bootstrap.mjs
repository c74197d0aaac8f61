// Every npm script starts here. It is plain JavaScript with no dependencies, because it runs
// before anything is installed and on a Node too old for the rest of the project.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findOrFetchNode } from "./bootstrap/node.mjs";
import { whenParentExits } from "./launcher/parent.mjs";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
const COMMANDS = {
  start: ["scripts/start.ts"],
  dev: ["scripts/start.ts", "--dev"],
  reset: ["scripts/reset.ts"],
  test: ["scripts/test.ts"],
  "test:slow": [PLAYWRIGHT, "test", "-c", join(root, "scripts/slow/slow.config.ts")],
  bench: [PLAYWRIGHT, "test", "-c", join(root, "scripts/bench/bench.config.ts")],
  workshop: ["scripts/workshop.ts"],
  screenshots: [PLAYWRIGHT, "test", "-c", join(root, "scripts/screenshots/screenshots.config.ts")],
  format: ["node_modules/oxfmt/bin/oxfmt"],
  conformance: ["conformance/cli.ts"],
  audit: ["packages/audit/src/cli.ts"],
  evals: ["packages/evals/src/cli.ts"],
  pack: ["scripts/package/pack.ts"],
  bridge: ["packages/bridge/src/cli.ts"],
};

// Everything here goes to stderr: the bridge speaks its protocol on stdout.
const say = (message) => console.error(message);

function stop(message) {
  say(message);
  // For these two, 1 means that the site has errors or that the model failed a task.
  process.exit(["audit", "evals"].includes(process.argv[2]) ? 2 : 1);
}

function succeeds(program, args) {
  const options = { cwd: root, stdio: ["ignore", 2, 2], shell: process.platform === "win32" };
  return spawnSync(program, args, options).status === 0;
}

/** These commands need neither Next nor Medusa, so on their own they install only these workspaces. */
const STANDALONE = { conformance: "conformance", audit: "packages/audit" };

function installIfStale(command) {
  const stampOf = (part) => join(root, "node_modules", `.installed-${part}`);
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  const hasAll = existsSync(stampOf("all"));
  const part = Object.hasOwn(STANDALONE, command) && !hasAll ? command : "all";
  if (existsSync(stampOf(part)) && readFileSync(stampOf(part), "utf8") === wanted) return;

  // An install empties node_modules, so it takes along what was there.
  const parts = Object.keys(STANDALONE).filter((one) => one === part || existsSync(stampOf(one)));
  say(
    part === "all"
      ? "Installing packages. The first time, this takes about two minutes."
      : `Installing what ${command} needs.`,
  );
  // `install` tops up a finished installation in seconds; `ci` also mends one that was interrupted.
  const verb = hasAll ? ["install", "--no-save"] : ["ci"];
  const scope =
    part === "all"
      ? ["--include=dev"]
      : [...parts.map((one) => `--workspace=${STANDALONE[one]}`), "--omit=dev"];
  if (!succeeds("npm", [...verb, ...scope, "--loglevel=error"])) {
    stop("The install failed; npm's reason is above. It needs the network once.");
  }
  for (const one of part === "all" ? [part] : parts) writeFileSync(stampOf(one), wanted);
}

const [command, ...args] = process.argv.slice(2);
if (!Object.hasOwn(COMMANDS, command)) stop(`Choose one of: ${Object.keys(COMMANDS).join(", ")}.`);

const node = await findOrFetchNode(root).catch((error) => stop(error.message));
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
installIfStale(command);

const [entry, ...fixedArgs] = COMMANDS[command];
const child = spawn(node, [join(root, entry), ...fixedArgs, ...args], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
if (process.env.npm_lifecycle_event) whenParentExits(() => child.kill());
child.on("exit", (code) => process.exit(code ?? 1));
