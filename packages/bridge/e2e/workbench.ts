import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const polyfill = buildSync({
  entryPoints: [fileURLToPath(import.meta.resolve("@webmcp-reference/forms-polyfill/auto"))],
  bundle: true,
  write: false,
}).outputFiles[0]!.text;

/** Runs in the page. */
async function registerTools() {
  if (!document.modelContext) {
    await new Promise((onload) =>
      document.head.append(Object.assign(document.createElement("script"), { src: "/polyfill.js", onload })),
    );
  }
  const annotations = { untrustedContentHint: false };
  const add = (name, execute, more = {}) =>
    document.modelContext.registerTool({ name, description: name, annotations, execute, ...more });

  if (location.pathname === "/steps") {
    const lifetime = new AbortController();
    const finish = { name: "finish", description: "finish", execute: () => (lifetime.abort(), "Order 7") };
    return add("begin", async () => {
      await document.modelContext.registerTool(finish, { signal: lifetime.signal });
      return "begun";
    });
  }

  if (location.pathname === "/odd") {
    const outputSchema = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
    const give = ({ result }) => result;
    const input = (inputSchema) => ({ inputSchema });
    let deep = { type: "array" };
    for (let level = 0; level < 400; level++) deep = { type: "array", items: deep };
    return Promise.all([
      ...["cart.add", "cart_add", "x".repeat(100), "x".repeat(101)].map((name) => add(name, () => name)),
      add("lists", give, input({ properties: { rows: { type: "array", items: { type: "array" } } } })),
      add("deep", give, input({ properties: { deep } })),
      add(
        "fields",
        (given) => given,
        input({ anyOf: [{ properties: { "tags[]": true }, required: "all" }] }),
      ),
      add("count", give, { outputSchema }),
      add("quote", give, { outputSchema, annotations: { untrustedContentHint: true } }),
      add("invalid_output", give, { outputSchema: { type: "thing", $ref: "#/nowhere", pattern: "(" } }),
      add("list_output", give, { outputSchema: { type: "array" } }),
    ]);
  }

  await Promise.all([
    add("echo", ({ text }) => text, { annotations: { untrustedContentHint: true } }),
    add("throws", () => Promise.reject(new Error("Broken"))),
    add("unlock", () => add("unlocked", () => "open").then(() => "done")),
    add("not_an_object", () => "never", { inputSchema: { type: "string" } }),
    add("ask", () => ({ gesture: navigator.userActivation.hasBeenActive, approved: confirm("Sure?") })),
    add("move", ({ path }) => history.pushState(null, "", path) ?? "moved"),
    add("leave", ({ url }) => new Promise(() => location.assign(url))),
  ]);
}

/** A page of awkward tools, served at every path. `origin` and `otherOrigin` are the same server. */
export async function startWorkbench() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://localhost");
    if (pathname === "/polyfill.js")
      return response.setHeader("Content-Type", "text/javascript").end(polyfill);
    response.setHeader("Content-Type", "text/html; charset=utf-8").end(`<!doctype html>
      <script type="application/ld+json">${JSON.stringify({ found: searchParams.get("query") })}</script>
      <form toolname="search" tooldescription="Search" toolautosubmit action="/paper/results"><input name="query" required></form>
      <script type="module">(${String(registerTools)})()</script>`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  return {
    origin: `http://127.0.0.1:${port}`,
    otherOrigin: `http://localhost:${port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
