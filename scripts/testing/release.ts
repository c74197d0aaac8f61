import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "../launcher/settings.ts";

/** The release whose data must still open, and whose shop is the baseline for speed. */
export const RELEASE = "ad5ab27";

export interface Checkout extends Disposable {
  root: string;
  /** Given to `startLauncher`, this installs and builds the release and then starts it. */
  bootstrap: string;
}

/** A temporary copy. To install and build it only once, name a folder outside this one in WEBMCP_RELEASE_DIR. */
export function checkOutRelease(): Checkout {
  const kept = process.env.WEBMCP_RELEASE_DIR;
  const root = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "webmcp-release-"));
  const bootstrap = join(root, "scripts/bootstrap.mjs");
  if (!existsSync(bootstrap)) {
    mkdirSync(root, { recursive: true });
    execFileSync("tar", ["-x", "-C", root], {
      input: execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: Infinity }),
    });
  }
  return {
    root,
    bootstrap,
    [Symbol.dispose]() {
      if (!kept) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
