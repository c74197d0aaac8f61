import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const RUNTIME_NAMES = /chrom(e|ium)|firefox|gecko|webkit|safari|polyfill|mcp-?b\b/i;

test("a rule never names a browser or a polyfill", () => {
  const files = globSync("rules/**/*.ts", { cwd: import.meta.dirname });
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    // A citation may point at a vendor's documentation, by address or by a constant that holds one.
    const source = readFileSync(`${import.meta.dirname}/${file}`, "utf8").replace(
      /https:\/\/\S+|\bCHROME_[A-Z_]+/g,
      "",
    );
    expect(RUNTIME_NAMES.exec(source)?.[0], file).toBeUndefined();
  }
});
