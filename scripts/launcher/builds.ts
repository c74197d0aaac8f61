import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import type { Build, Context } from "../sites/service.ts";
import { fingerprint } from "./fingerprint.ts";
import { withLock } from "./lock.ts";
import { step } from "./progress.ts";
import { ROOT, TOOLS_DIR } from "./settings.ts";

/** Installs and builds queue here. More of them at once would only delay the first. */
export const whenCoreIsFree: LimitFunction = pLimit(availableParallelism());

export function buildIfStale(name: string, build: Build, context: Context): Promise<void> {
  const stamp = join(TOOLS_DIR, "builds", name);
  // Every stack in this folder shares the build output, so only one may write it at a time.
  return withLock(stamp, async () => {
    const settings = JSON.stringify(build.settings?.map((variable) => process.env[variable]) ?? []);
    const wanted = fingerprint(["package-lock.json", "tsconfig.base.json", ...build.inputs], settings);
    const isBuilt = existsSync(join(ROOT, build.output)) && existsSync(stamp);
    if (isBuilt && readFileSync(stamp, "utf8") === wanted) return;

    // Removed first, so that an interrupted build never counts as finished.
    rmSync(stamp, { force: true });
    const run: Context["run"] = (task, command) =>
      context.run(task, { ...command, env: { WEBMCP_QUICK_BUILD: "1", ...command.env } });
    const work = (): Promise<void> => step(`Building ${name}`, () => build.run({ ...context, run }));
    await (build.isBrief ? work() : whenCoreIsFree(work));
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, wanted);
  });
}
