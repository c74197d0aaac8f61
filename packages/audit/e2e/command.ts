import { execFile } from "node:child_process";
import { join } from "node:path";

const CLI = join(import.meta.dirname, "../src/cli.ts");

/** Runs the command as a user would, in `folder`. */
export const runAudit = (folder, ...args) =>
  new Promise((resolve) => {
    const start = performance.now();
    const env = { ...process.env, INIT_CWD: folder, FORCE_COLOR: "0" };
    execFile(process.execPath, [CLI, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr, seconds: (performance.now() - start) / 1000 }),
    );
  });
