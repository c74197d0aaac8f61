import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { test as base } from "@webmcp-reference/site-checks";
import { build } from "esbuild";

async function bundle(entry, mode) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, entry)],
    bundle: true,
    write: false,
    outdir: "out",
    jsx: "automatic",
    define: { "process.env.NODE_ENV": `"${mode}"` },
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  const head = `<html lang="en"><title>A test</title><link rel="icon" href="data:,"><style>${style ?? ""}</style>`;
  return `<!doctype html>${head}<main></main><script>${script.replaceAll("</script", "<\\/script").replaceAll("<!--", "<\\!--")}</script>`;
}

export const test = base.extend({
  origin: [
    async ({ browserName: _browserName }, provide) => {
      const pages = {
        "/": await bundle("app.tsx", "development"),
        "/workbench": await bundle("workbench.tsx", "development"),
        "/production": await bundle("workbench.tsx", "production"),
      };
      const server = createServer((request, response) => {
        response.setHeader("Content-Type", "text/html; charset=utf-8");
        response.end(pages[request.url]);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      await provide(`http://localhost:${server.address().port}`);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, provide) => provide(origin),
  /** The workbench, with the API in place on either runtime. */
  bench: async ({ page, runtime }, provide) => {
    await page.goto("/workbench");
    if (runtime === "polyfill") await page.evaluate(() => void loadPolyfill());
    await provide(page);
  },
});

/** Chromium 150 has no way to tell a tool that its caller gave up. */
export const toolsGetNoSignal = (browser) => parseInt(browser.version()) <= 150;
