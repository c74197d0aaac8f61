import { globSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { conformance } from "../commands/run-cli.ts";
import { scratchFolder } from "../report/samples.ts";
import { closureOf } from "./closure.ts";
import { loadHelpers } from "./helpers.ts";
import { inlineScript } from "./markup.ts";

vi.setConfig({ testTimeout: 180_000 });

test("a function is written with the helpers and the loop variables that it uses, and gives the same value", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.oneof(fc.string(), fc.integer(), fc.constant(null))),
    async (list) => {
      const wrap = (inner) => () => ({ inner: inner() });
      const original = wrap(() => list);
      const { root, declarations } = await closureOf(original);
      expect(runInThisContext(`{ ${[...declarations.values()].join("\n")} (${root.source})() }`)).toEqual(
        original(),
      );
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

test("a value that source cannot hold is refused by name", async () => {
  const table = new Map([[1, 2]]);
  await expect(closureOf(() => table)).rejects.toThrow("`table`");
});

test("inline script keeps its meaning and cannot end its element", async () => {
  const text = fc.string({ unit: fc.constantFrom("</script>", "</SCRIPT ", "<!--", "<script>", "\\", "a") });
  const property = fc.asyncProperty(text, async (value) => {
    const inside = inlineScript(JSON.stringify(value)).slice("<script>".length, -"</script>".length);
    expect(inside).not.toMatch(/<\/script|<!--/i);
    expect(runInThisContext(inside)).toBe(value);
  });
  await fc.assert(property, { seed: 7 });
});

test("helpers that share a scope have different names", async () => {
  const { common, serve, wpt, repro } = await loadHelpers();
  for (const own of [wpt, repro]) {
    const names = [...common, ...serve, ...own].flatMap(({ name }) => name ?? []);
    expect(names).toEqual([...new Set(names)]);
  }
});

test("repro writes one page unless it needs a server, and a report on this browser", async () => {
  const out = scratchFolder();
  const read = (name: string) => readFileSync(path.join(out, name), "utf8");
  await conformance(["repro", "/exposure/failure-error", "--out", out]);
  expect(globSync("*", { cwd: out })).toContain("server.mjs");

  expect(await conformance(["repro", "registration/name-129", "--out", out])).toMatchObject({ code: 0 });
  expect(globSync("*", { cwd: out }).sort()).toEqual(["REPORT.md", "index.html"]);
  expect(read("index.html")).not.toMatch(/src=|executeTool|iframe/);
  expect(read("REPORT.md")).toMatch(/on Chrom\w+ \d+\.[^]*## Steps[^]*step 9[^]*\| Firefox/);
});

test("export replaces its own files and nobody else's", async () => {
  const folder = scratchFolder();
  await conformance(["export", folder, "--rule", "/policy/header-self"]);
  await conformance(["export", folder, "--rule", "/registration/name-129"]);
  expect(globSync("*/*.https.*", { cwd: folder })).toEqual([
    path.join("registration", "name-129.https.html"),
  ]);

  const helpers = path.join(folder, "resources/helpers.js");
  writeFileSync(helpers, "// theirs");
  expect(await conformance(["export", folder, "--area", "policy"])).toMatchObject({ code: 2 });
  expect([readFileSync(helpers, "utf8"), globSync("policy/*", { cwd: folder })]).toEqual(["// theirs", []]);
});
