import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles, metafile } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  return { bytes: gzipSync(outputFiles[0].contents).length, packages: [...new Set(packages)] };
}

test.each([
  ["core", []],
  ["server", []],
  ["dialect", []],
  ["zod", ["zod"]],
])("/%s imports the packages %j and no other", async (entry, packages) => {
  expect((await bundle(`export * from "./${entry}"`)).packages).toEqual(packages);
});

test("offerTool with defineTool is at most 4 KB gzipped", async () => {
  expect((await bundle('export { defineTool, offerTool } from "./core"')).bytes).toBeLessThanOrEqual(4000);
});

test("the root entry has the names of every layer, and no other", async () => {
  const layers = await Promise.all(
    ["core", "forms", "react", "server", "zod"].map((layer) => import(`./${layer}/index.ts`)),
  );
  expect(Object.keys(await import("./index")).toSorted()).toEqual(layers.flatMap(Object.keys).toSorted());
});
