import { once } from "node:events";
import { createServer } from "node:http";
import { basename } from "node:path";
import { test as base } from "@webmcp-reference/site-checks";
import { inspectorPanel } from "@webmcp-reference/site-checks/journeys";
import { buildSync } from "esbuild";
import { CHAT_FIXTURES } from "./chatter.ts";

const PAGE = `<!doctype html><html lang="en"><title>A site</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script type="module" src="/page.js"></script>
<main><h1>A site</h1><button id="sign-in">Sign in</button><pre><output></output></pre>
<form toolname="search" tooldescription="Search." toolautosubmit action="/found"><label>Query <input name="q"></label></form>
${"<p>Filler</p>".repeat(40)}<p id="last">The last line</p></main>
<dialog aria-label="Buy?"><form method="dialog">${"<p>A line of the order, wide enough to matter on a phone</p>".repeat(30)}
<button value="decline">No</button><button value="approve">Yes</button></form></dialog>`;

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self' http://localhost:*; img-src data:; frame-src http://localhost:*";

const { outputFiles } = buildSync({
  entryPoints: [`${import.meta.dirname}/page.ts`],
  bundle: true,
  splitting: true,
  format: "esm",
  outdir: "/",
  write: false,
});
const files = new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));

const server = createServer(({ url }, response) => {
  const type = url.endsWith(".js") ? "text/javascript" : "text/html";
  response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": POLICY });
  response.end(files.get(url) ?? PAGE);
}).unref();
await once(server.listen(0, "127.0.0.1"), "listening");
export const { port } = server.address();

export const test = base.extend({
  ...CHAT_FIXTURES,
  baseURL: `http://127.0.0.1:${port}`,
  panel: ({ page }, provide) => provide(inspectorPanel(page)),
  press: ({ panel }, provide) => provide((name) => panel.getByRole("button", { name }).click()),
  /** Opens the panel, on its Journeys tab if given one journey's steps or a whole file's text. */
  open: ({ page, panel, press }, provide) =>
    provide(async ({ path = "/", steps, file, ...rest } = {}) => {
      const messages = [{ role: "user", type: "message", content: "Do it." }];
      files.set("/evals.json", file ?? JSON.stringify([{ ...rest, messages, expectedCall: steps ?? null }]));
      await page.goto(path);
      await page.getByRole("button", { name: "Inspector" }).click();
      if (steps || file) await press("Journeys");
      if (steps) await panel.getByRole("combobox", { name: "Pace" }).selectOption("Instant");
    }),
});
