// The guide is built inside the checkout, so it shows the very files that run. A missing one fails the build.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(/* turbopackIgnore: true */ process.cwd(), "../..");

export function readSource(path: string): string {
  return readFileSync(join(/* turbopackIgnore: true */ ROOT, path), "utf8").replaceAll("\r\n", "\n");
}

export function findSources(pattern: string): string[] {
  const paths = globSync(pattern, { cwd: ROOT, exclude: ["**/*.test.ts"] });
  if (paths.length === 0) throw new Error(`No file matches ${pattern}.`);
  return paths.map((path) => path.replaceAll("\\", "/")).toSorted();
}

/** One top-level `test(…)` of a spec file, found by the start of its title. */
export function readTest(path: string, title: string): string {
  const found = readSource(path)
    .split(/^(?=test\()/m)
    .find((source) => source.startsWith(`test("${title}`))
    ?.match(/^.*?^\}\);$/ms)?.[0];
  if (!found) throw new Error(`${path} has no test called "${title}".`);
  return found;
}
