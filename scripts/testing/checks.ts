import { globSync } from "node:fs";
import { dirname } from "node:path";
import { ROOT } from "../launcher/settings.ts";

export interface Check {
  name: string;
  /** A script, relative to the project's root, and its arguments. */
  command: string[];
}

const check = (name: string, ...command: string[]): Check => ({ name, command });

const foldersWith = (file: string): string[] =>
  globSync(
    `{scripts,conformance,packages/*,packages/inspector/sites,packages/webmcp/{example,recipes},apps/*,apps/shop/backend}/${file}`,
    {
      cwd: ROOT,
    },
  )
    .map((path) => dirname(path).replaceAll("\\", "/"))
    .toSorted();

/** Cheapest first. The checks of a stage may run side by side. */
export const STAGES: Check[][] = [
  [
    check("format", "node_modules/oxfmt/bin/oxfmt", "--check"),
    check("lint", "node_modules/oxlint/bin/oxlint", "--type-aware", "--deny-warnings"),
    ...foldersWith("tsconfig.json").map((folder) =>
      check(`types ${folder}`, "node_modules/typescript/bin/tsc", "-p", folder),
    ),
  ],
  [
    check("unit", "node_modules/vitest/vitest.mjs", "run"),
    // The suite's own command runs its rules, below.
    ...foldersWith("playwright.config.ts")
      .filter((folder) => folder !== "conformance")
      .map((folder) => check(`e2e ${folder}`, "node_modules/@playwright/test/cli.js", "test", "-c", folder)),
  ],
  // Alone, because the polyfill gives a frame only 500 ms to answer.
  [check("conformance", "conformance/cli.ts")],
  [
    check(
      "conformance outside the harness",
      "node_modules/vitest/vitest.mjs",
      "run",
      "-c",
      "conformance/outside/vitest.config.ts",
    ),
  ],
];
