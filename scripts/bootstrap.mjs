// Every npm script starts here. It is plain JavaScript with no dependencies, because it runs
// before anything is installed and on a Node too old for the rest of the project.
import { spawn, spawnSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findOrFetchNode } from "./bootstrap/node.mjs";
import { passOn, whenParentExits } from "./launcher/parent.mjs";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
const COMMANDS = {
  start: ["scripts/start.ts"],
  dev: ["scripts/start.ts", "--dev"],
  doctor: ["scripts/doctor.ts"],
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

/** Everything here goes to stderr: the bridge speaks its protocol on stdout. */
function stop(message) {
  if (message) console.error(message);
  // For these two, 1 means that the site has errors or that the model failed a task.
  process.exit(["audit", "evals"].includes(process.argv[2]) ? 2 : 1);
}

const [command, ...args] = process.argv.slice(2);
if (!Object.hasOwn(COMMANDS, command)) stop(`Choose one of: ${Object.keys(COMMANDS).join(", ")}.`);

const node = await findOrFetchNode(root).catch((error) => stop(error.message));
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
process.env.WEBMCP_USER_NODE = process.version;
const install = spawnSync(node, [join(root, "scripts/install.ts"), command], { stdio: ["ignore", 2, 2] });
if (install.status !== 0) stop(install.error?.message);

const [entry, ...fixedArgs] = COMMANDS[command];
const child = spawn(node, [join(root, entry), ...fixedArgs, ...args], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => passOn(signal, child, process.platform));
}
if (process.env.npm_lifecycle_event) whenParentExits(() => child.kill());
child.on("exit", (code) => process.exit(code ?? 1));
