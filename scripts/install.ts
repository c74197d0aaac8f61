// Installs what a command needs before it can begin: install.ts COMMAND. The launcher adds each site's own packages.
import { spawnSync } from "node:child_process";
import { install } from "./install/install.ts";
import { ROOT } from "./launcher/settings.ts";

const WORKSPACES = new Map([
  ["start", "@webmcp-reference/launcher"],
  ["dev", "@webmcp-reference/launcher"],
  ["reset", "@webmcp-reference/launcher"],
  ["doctor", "@webmcp-reference/doctor"],
  ["conformance", "@webmcp-reference/conformance"],
  ["audit", "@webmcp-reference/audit"],
]);

const [command = ""] = process.argv.slice(2);
const workspace = WORKSPACES.get(command);

await install(ROOT, workspace ? [workspace] : "everything", async (args) => {
  console.error(
    workspace
      ? `Installing what ${command} needs.`
      : "Installing packages. The first time, this takes a minute or two.",
  );
  // Through a shell, because npm is a batch file on Windows. The folder, which may have a space, is no argument.
  const { status } = spawnSync(`npm ${args.join(" ")}`, { cwd: ROOT, shell: true, stdio: "inherit" });
  if (status === 0) return;
  const error = new Error("The install failed; npm's reason is above. It needs the network once.");
  throw Object.assign(error, { exitCode: status ?? undefined });
}).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
