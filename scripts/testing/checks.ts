import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../launcher/settings.ts";
import { SERVICES } from "../sites/index.ts";
import { isSource, isWithin } from "./file-graph.ts";

export interface Check {
  name: string;
  /** A script, relative to the project's root, and its arguments. */
  command: string[];
  /** The files that it reads by itself. `--changed` follows what these name. */
  startsFrom: (file: string) => boolean;
  /** The sites that it starts. */
  sites: string[];
}

export interface Stage {
  atOnce: number;
  checks: Check[];
}

const VITEST = "node_modules/vitest/vitest.mjs";
const OUTSIDE = "conformance/outside";

const check = (name: string, startsFrom: Check["startsFrom"], ...command: string[]): Check => ({
  name,
  command,
  startsFrom,
  sites: [],
});

const foldersWith = (file: string): string[] =>
  globSync(
    `{scripts,conformance,packages/*,packages/inspector/sites,packages/webmcp/{example,recipes},apps/*,apps/shop/backend}/${file}`,
    { cwd: ROOT },
  )
    .map((path) => dirname(path).replaceAll("\\", "/"))
    .toSorted();

const isDocs = (file: string): boolean => file.endsWith(".md") || isWithin(file, "docs");
const isUnitTest = (file: string): boolean => /\.test\.tsx?$/.test(file);
const isOfSuite = (file: string): boolean => isWithin(file, "conformance") && !isDocs(file);

function typesOf(folder: string): Check {
  const isRead = (file: string): boolean => isWithin(file, folder) && !isDocs(file);
  return check(`types ${folder}`, isRead, "node_modules/typescript/bin/tsc", "-p", folder);
}

function browserTestsOf(folder: string): Check {
  const config = `${folder}/playwright.config.ts`;
  const isRead = (file: string): boolean =>
    file === config ||
    isWithin(file, `${folder}/e2e`) ||
    (folder !== "scripts" && isWithin(file, folder) && isSource(file));
  // The launcher's tests start sites themselves. Any other suite names them in its config.
  const naming = folder === "scripts" ? globSync("scripts/e2e/*.ts", { cwd: ROOT }) : [config];
  const text = naming.map((file) => readFileSync(join(ROOT, file), "utf8")).join();
  return {
    ...check(`e2e ${folder}`, isRead, "node_modules/@playwright/test/cli.js", "test", "-c", folder),
    sites: SERVICES.map(({ name }) => name).filter((name) => text.includes(`"${name}"`)),
  };
}

/** These start first, so that short checks, and not one long one, fill the end of the run. */
const LONGEST = [
  "e2e apps/shop",
  "e2e apps/guide",
  "e2e apps/forms",
  "e2e apps/booking",
  "e2e packages/clients",
  "unit conformance",
  "e2e packages/audit",
  "e2e packages/inspector",
  "e2e packages/evals",
  "e2e packages/bridge",
  "e2e apps/newspaper",
  "e2e packages/inspector/sites",
];
const placeOf = ({ name }: Check): number =>
  LONGEST.includes(name) ? LONGEST.indexOf(name) : LONGEST.length;

/** Cheapest first. */
export const STAGES: Stage[] = [
  {
    atOnce: 2,
    checks: [
      check("format", () => true, "node_modules/oxfmt/bin/oxfmt", "--check"),
      check(
        "lint",
        (file) => !isDocs(file),
        "node_modules/oxlint/bin/oxlint",
        "--type-aware",
        "--deny-warnings",
      ),
      ...foldersWith("tsconfig.json").map(typesOf),
    ],
  },
  {
    // A browser suite often waits, so two would leave the cores idle.
    atOnce: 3,
    checks: [
      check(
        "unit",
        (file) => !isDocs(file) || isWithin(file, "apps"),
        VITEST,
        "run",
        "--exclude",
        "conformance/**",
      ),
      check(
        "unit conformance",
        (file) => isOfSuite(file) && !isWithin(file, OUTSIDE),
        VITEST,
        "run",
        "conformance/",
      ),
      // The suite's own command runs its rules, below.
      ...foldersWith("playwright.config.ts")
        .filter((folder) => folder !== "conformance")
        .map(browserTestsOf),
    ].toSorted((one, other) => placeOf(one) - placeOf(other)),
  },
  {
    // The polyfill gives a frame only 500 ms to answer.
    atOnce: 1,
    checks: [
      check("conformance", (file) => isOfSuite(file) && isSource(file), "conformance/cli.ts"),
      check(
        "conformance outside the harness",
        (file) => isOfSuite(file) && (isWithin(file, OUTSIDE) || !isUnitTest(file)),
        VITEST,
        "run",
        "-c",
        `${OUTSIDE}/vitest.config.ts`,
      ),
    ],
  },
];
