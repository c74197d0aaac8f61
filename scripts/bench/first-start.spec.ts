import { chmodSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { ROOT } from "../launcher/settings.ts";
import { runLauncher } from "../testing/launcher-process.ts";
import { putPostgresOnPath, RELEASE } from "../testing/release.ts";
import { median, record } from "./figures.ts";

const PORT_BASE = 4330;
const ROUNDS = 3;

async function firstStart(revision) {
  using clone = mkdtempDisposableSync(join(tmpdir(), "webmcp-first-start-"));
  await execa("git", ["clone", "--quiet", ROOT, clone.path]);
  await execa("git", ["checkout", "--quiet", revision], { cwd: clone.path });
  // As root, PostgreSQL runs as another user, who must reach its data.
  chmodSync(clone.path, 0o755);

  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  const stack = { portBase: PORT_BASE, dataDir: join(clone.path, ".data/demo") };
  await using launcher = runLauncher(stack, ["start"], join(clone.path, "scripts/bootstrap.mjs"));
  await launcher.printed(/✓ Starting guide/);
  expect(await (await fetch(`http://localhost:${PORT_BASE}`)).text()).toContain("Four sites");
  const guide = seconds();
  await launcher.printed(/Ready in/);
  return { guide, everything: seconds() };
}

test(`a first start from a bare clone, against ${RELEASE}`, async () => {
  test.setTimeout(3_600_000);
  putPostgresOnPath();
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await firstStart("HEAD"));
    theirs.push(await firstStart(RELEASE));
  }
  for (const [part, name, atMost] of [
    ["guide", "the guide", 0.5],
    ["everything", "every site", 0.75],
  ]) {
    const [measured, baseline] = [ours, theirs].map((runs) => median(runs.map((run) => run[part])));
    record({
      name: `First \`npm start\`, until ${name} answers, against ${RELEASE}`,
      unit: "s",
      measured,
      baseline,
      atMost,
    });
  }
});
