import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test as base } from "@playwright/test";
import { examine } from "../src/audit.ts";
import { polyfillSource } from "../src/browser/polyfill.ts";
import { settingsOf } from "../src/options.ts";

export { expect } from "@playwright/test";

export const PROBE = { probe: true, allowWrites: true };

export const test = base.extend({
  runtime: ["native", { option: true }],

  /** The audit, in the test's own browser. */
  check: async ({ browser, runtime }, provide) => {
    const polyfill = runtime === "polyfill" ? await polyfillSource() : undefined;
    await provide((url, options = {}) => examine({ browser, polyfill, settings: settingsOf(options) }, url));
  },

  /** Serves routes by path. A route is HTML, `{ body, type, status, headers }`, or a function that gives either. */
  serve: async ({ runtime: _runtime }, provide) => {
    const servers = [];
    await provide(async (routes) => {
      const requests = [];
      const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const seen = {
          method: request.method,
          path: pathname,
          body: await text(request),
          headers: request.headers,
        };
        requests.push(seen);
        const route = routes[pathname] ?? { status: 404, body: "" };
        const given = typeof route === "function" ? await route(seen) : route;
        const {
          body,
          json,
          type = "text/html; charset=utf-8",
          status = 200,
          headers,
        } = typeof given === "string" ? { body: given } : given;
        response.writeHead(status, { "Content-Type": json ? "application/json" : type, ...headers });
        response.end(json ? JSON.stringify(json) : body);
      });
      servers.push(server.listen(0, "127.0.0.1"));
      await once(server, "listening");
      return {
        url: `http://localhost:${server.address().port}`,
        requests,
        close: () => once(server.close(), "close"),
      };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** A page whose script has `tool(name, description, members)`. */
export const pageWith = (script, html = "") =>
  `<!doctype html><link rel="icon" href="data:,"><body>${html}<script type="module">
  const tool = (name, description, members, options) => document.modelContext.registerTool({ name, description, ...members }, options);
  const annotations = { readOnlyHint: true };
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  ${script}</script>`;

/** Such as "error call-hangs check_stock". */
export const linesOf = ({ findings }, levels = /error|warning/) =>
  findings
    .filter(({ severity }) => levels.test(severity))
    .map(({ severity, rule, tool }) => `${severity} ${rule} ${tool}`);
