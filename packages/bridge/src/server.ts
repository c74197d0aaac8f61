import { createRequire } from "node:module";
import { Server } from "@modelcontextprotocol/server";
import { firstLine, log } from "./log.ts";
import { type ServiceOptions, createService } from "./service.ts";
import type { Tab } from "./tab.ts";

const { version }: { version: string } = createRequire(import.meta.url)("../package.json");

const PROGRESS_MS = 5000;
const INSTRUCTIONS =
  "These are the tools of a web page, and they change with its state. Some wait for the person to approve " +
  "or submit in the browser window: tell them so, and do not repeat a call that they declined.";

/**
 * Takes a promise, so that a client's handshake does not wait for the page to load.
 * It is the SDK's low-level server, because the tools and their schemas are the page's, and only the page checks them.
 */
export function createServer(opening: Promise<Tab>, options: ServiceOptions = {}): Server {
  const listChanged = !options.stableTools;
  const service = createService(opening, options);
  const server = new Server(
    { name: "webmcp-bridge", version },
    { capabilities: { tools: { listChanged } }, instructions: INSTRUCTIONS },
  );
  const report = (error: unknown): void => log(firstLine(error));
  server.onerror = report;

  // On 2026-07-28 the SDK passes this on to the client's subscriptions. It closes a server that only met a probe.
  const announce = (): void => void (server.transport && server.sendToolListChanged().catch(report));
  // If the tab fails to open, its owner and each request report that.
  if (listChanged) void Promise.allSettled([opening.then((tab) => tab.on("toolchange", announce))]);

  server.setRequestHandler("tools/list", async () => ({ tools: await service.list() }));

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const heartbeat = setInterval(() => {
      if (progressToken === undefined) return;
      const update = { progressToken, progress: ++progress, message: "Waiting for the page or the person" };
      mcpReq.notify({ method: "notifications/progress", params: update }).catch(report);
    }, PROGRESS_MS);
    try {
      return await service.call(params.name, params.arguments ?? {}, mcpReq.signal);
    } finally {
      clearInterval(heartbeat);
    }
  });

  return server;
}
