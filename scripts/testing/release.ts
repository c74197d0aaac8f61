import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { execaSync } from "execa";
import { thisSystem } from "../../packages/fetch-program/src/system.mjs";
import { choosePrograms } from "../launcher/postgres-programs.ts";
import { ROOT, TOOLS_DIR } from "../launcher/settings.ts";

/** The release whose data must still open, and whose shop is the baseline for speed. */
export const RELEASE = "ad5ab27";

export interface Checkout extends Disposable {
  root: string;
  /** Given to `startLauncher`, this installs and builds the release and then starts it. */
  bootstrap: string;
}

/** If the release finds no PostgreSQL, it runs a third party's copy from npm, so it must find one. */
export function putPostgresOnPath(): void {
  const programs = choosePrograms({ system: thisSystem(), env: process.env, tools: TOOLS_DIR });
  if (programs.source !== "installed") throw new Error(`Install PostgreSQL to run ${RELEASE}.`);
  process.env.PATH += delimiter + programs.folder;
}

/** A temporary copy. To install and build it only once, name a folder outside this one in WEBMCP_RELEASE_DIR. */
export function checkOutRelease(): Checkout {
  putPostgresOnPath();
  const kept = process.env.WEBMCP_RELEASE_DIR;
  const root = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "webmcp-release-"));
  const bootstrap = join(root, "scripts/bootstrap.mjs");
  if (!existsSync(bootstrap)) {
    mkdirSync(root, { recursive: true });
    const { stdout } = execaSync("git", ["-c", "core.autocrlf=false", "archive", RELEASE], {
      cwd: ROOT,
      encoding: "buffer",
      stripFinalNewline: false,
    });
    // The tar that comes with Git for Windows misreads a path with a drive letter.
    execaSync("tar", ["-xf", "-"], { cwd: root, input: stdout });
  }
  return {
    root,
    bootstrap,
    [Symbol.dispose]() {
      if (!kept) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
