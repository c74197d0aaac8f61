import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../launcher/settings.ts";
import { inTurns, millisecondsOf, record } from "./figures.ts";

/** Each tool checks two arguments and asks a server that takes 100 ms. With `hangs`, the first never answers. */
const pageOf = (tools, hangs) => `<!doctype html><script type="module">
  const properties = { query: { type: "string", maxLength: 40, description: "Words" }, limit: { type: "integer", minimum: 1, maximum: 9, description: "How many" } };
  for (let n = 0; n < ${tools}; n++) document.modelContext.registerTool({
    name: "search_shelf_" + n, description: "Finds books on shelf " + n, annotations: { readOnlyHint: true },
    inputSchema: { type: "object", properties, required: ["query"] },
    async execute({ query, limit = 1 }, { signal }) {
      if (${hangs} && n === 0) await new Promise(() => {});
      if (typeof query !== "string" || query.length > 40) return { ok: false, error: "query must be short text" };
      if (!Number.isInteger(limit) || limit < 1 || limit > 9) return { ok: false, error: "limit must be 1 to 9" };
      return { ok: (await fetch("/books", { signal })).ok, books: [] };
    },
  });</script>`;

const CASES = [
  { name: "Audit, reading 15 tools", tools: 15, args: [], atMost: 5 },
  { name: "Audit, probing 15 tools", tools: 15, args: ["--probe"], atMost: 30 },
  {
    name: "Audit, probing 15 tools of which one hangs",
    tools: 15,
    hangs: true,
    args: ["--probe"],
    atMost: 30,
  },
  { name: "Audit, reading 1,000 tools", tools: 1000, args: [] },
  { name: "Audit, probing 40 of 1,000 tools", tools: 1000, args: ["--probe"] },
];

for (const { name, tools, hangs = false, args, atMost } of CASES) {
  test(name, async () => {
    await using server = createServer((request, response) => {
      if (request.url === "/") response.setHeader("Content-Type", "text/html").end(pageOf(tools, hangs));
      else setTimeout(() => response.end("[]"), 100);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const command = [
      join(ROOT, "scripts/bootstrap.mjs"),
      "audit",
      `localhost:${server.address().port}`,
      ...args,
    ];
    const [milliseconds] = await inTurns(3, () =>
      millisecondsOf(async () => {
        const [code] = await once(execFile(process.execPath, command), "exit");
        expect(code).toBe(hangs ? 1 : 0);
      }),
    );
    record({ name, unit: "s", measured: milliseconds / 1000, atMost });
  });
}
