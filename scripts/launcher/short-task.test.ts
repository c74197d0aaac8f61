import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { asShortTask, flagsForShortTasks } from "./short-task.ts";

test("a Node task gets the flags if this Node has Maglev, and its own arguments either way", async () => {
  const source = "JSON.stringify([process.execArgv.includes('--max-opt=2'), process.argv[1]])";
  const [program, ...args] = asShortTask({ argv: [process.execPath, "--print", source, "a b"] }).argv;
  const hasMaglev = process.config.variables.v8_enable_maglev === 1;
  expect(JSON.parse((await execa(program, args)).stdout)).toEqual([hasMaglev, "a b"]);
});

test("another program is left alone", () => {
  expect(asShortTask({ argv: ["npm", "ci"] }).argv).toEqual(["npm", "ci"]);
});

test.skipIf(process.platform === "win32").each([
  ["knows them and has Maglev", "echo 1", 2],
  ["has no Maglev", "echo 0", 0],
  ["refuses a flag", "echo 'bad option' >&2; exit 9", 0],
])("the flags for a Node that %s", (_, script, count) => {
  const folder = mkdtempSync(join(tmpdir(), "webmcp-node-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const node = join(folder, "node");
  writeFileSync(node, `#!/bin/sh\n${script}\n`);
  chmodSync(node, 0o755);
  expect(flagsForShortTasks(node)).toHaveLength(count);
});
