import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { ROOT } from "#features/source/repository.ts";

/** The suite's own command makes the page from the recorded results, so the repository holds no copy of it. */
export function matrixPage(): string {
  const out = mkdtempSync(join(tmpdir(), "webmcp-matrix-"));
  try {
    execaSync(process.execPath, [
      join(/* turbopackIgnore: true */ ROOT, "conformance/cli.ts"),
      "report",
      "--out",
      out,
    ]);
    return readFileSync(join(/* turbopackIgnore: true */ out, "index.html"), "utf8");
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}
