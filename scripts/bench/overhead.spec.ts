import { gzipSync } from "node:zlib";
import { test } from "@webmcp-reference/site-checks";
import { build } from "esbuild";
import { inTurns, record } from "./figures.ts";

const CALLS = 100;
const ROUNDS = 61;
const PEERS = ["usewebmcp", "@mcp-b/react-webmcp", "use-webmcp-tool"];

async function bundle(contents, external = []) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const options = { bundle: true, minify: true, write: false, format: "esm", jsx: "automatic" };
  return (await build({ ...options, stdin, external })).outputFiles[0].text;
}

async function millisecondsPerCall({ name, calls }) {
  const tool = (await document.modelContext.getTools()).find((listed) => listed.name === name);
  const output = document.getElementById(name);
  const started = performance.now();
  for (let count = 1; count <= calls; count++) {
    await document.modelContext.executeTool(tool, { title: "Brass bell", count });
    if (output.textContent !== String(count)) throw new Error(`${name} resolved before the page changed.`);
  }
  return (performance.now() - started) / calls;
}

test("a call through each library", async ({ page, agent }) => {
  await page.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: "<body>" }));
  await page.goto("/blank");
  await page.addScriptTag({ type: "module", content: await bundle('import "./overhead-page.tsx"') });
  const names = ["raw", "ours", ...PEERS.map((peer) => peer.split("/").at(-1))];
  await agent.waitFor(...names);

  const timed = (name) => () => page.evaluate(millisecondsPerCall, { name, calls: CALLS });
  const [baseline, measured, ...peers] = await inTurns(ROUNDS, ...names.map(timed));
  record({ name: "A call through `defineTool` and `useTool`", unit: "ms", measured, baseline, atMost: 1.1 });
  for (const [index, peer] of PEERS.entries()) {
    record({ name: `A call through \`${peer}\``, unit: "ms", measured: peers[index], baseline });
  }
});

test("the size of each library", async () => {
  const size = async (name, source, atMost?) => {
    const measured = gzipSync(await bundle(source, ["react", "react-dom"])).length / 1000;
    record({ name: `Size of ${name}`, unit: "KB", measured, atMost });
  };
  const from = (layer, names) => `export { ${names} } from "@webmcp-reference/webmcp/${layer}";`;
  await size("`defineTool` and `offerTool`", from("core", "defineTool, offerTool"), 4);
  await size("`defineTool` and `useTool`", from("core", "defineTool") + from("react", "useTool"));
  for (const peer of PEERS) await size(`\`${peer}\``, `export { useWebMCP } from "${peer}"`);
});
