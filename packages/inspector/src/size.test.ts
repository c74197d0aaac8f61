import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("a page's first load gains at most 1,200 bytes, minified and gzipped", async ({ annotate }) => {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/react.ts`],
    external: ["react", "./panel/create.ts"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const bytes = gzipSync(outputFiles[0]!.contents).length;
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(1200);
});

test("neither the button nor the open panel holds any of the chat or the AI SDK", async ({ annotate }) => {
  const bundle = async (entry, external) => {
    const { outputFiles, metafile } = await build({
      entryPoints: [`${import.meta.dirname}/${entry}`],
      external,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      metafile: true,
    });
    await annotate(`${entry}: ${gzipSync(outputFiles[0]!.contents).length} bytes`);
    return Object.keys(metafile.inputs).filter((path) =>
      /src\/chat\/|agent\/src\/|node_modules\/@?ai\b/.test(path),
    );
  };
  expect(await bundle("index.ts", ["../chat/chat.ts"])).toEqual([]);
  expect(await bundle("chat/chat.ts", [])).toContainEqual(expect.stringContaining("node_modules/ai/"));
});
