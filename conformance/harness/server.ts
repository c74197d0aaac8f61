import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { bundle } from "./bundle.ts";
import { Channel } from "./channel.ts";
import type { Dialect, PageSettings } from "./page/protocol.ts";
import { type DocumentOptions, Resource } from "./resource.ts";

/** A name that targets resolve to loopback, to get a page that is not a secure context. */
export const INSECURE_HOST = "insecure.test";

export interface Origins {
  main: string;
  /** Same site as `main`, on other ports. */
  other: string;
  third: string;
  /** Another site, which browsers with site isolation put in another process. */
  crossSite: string;
  /** Only for documents with `Origin-Agent-Cluster: ?0`, since a tab remembers an origin's first choice. */
  siteKeyed: string;
  otherSiteKeyed: string;
  insecure: string;
}

interface Timing {
  patienceMs: number;
  /** How long a document whose socket was closed has to open another before it counts as crashed. */
  resumeMs: number;
}

async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  return address.port;
}

/** Serves test documents on several loopback origins. Emits "top" when a tab's top document connects. */
export class TestServer extends EventEmitter<{ top: [channel: Channel, resourceId: string] }> {
  readonly origins: Origins;
  readonly patienceMs: number;
  dialect: Dialect = { input: "object" };
  /** Of the browser that last connected. */
  userAgent: string | undefined;
  readonly #servers: Server[];
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #resources = new Map<string, Resource>();
  readonly #scripts = new Map<string, string>();
  #runtimePath: string | undefined;

  static async start(timing: Timing): Promise<TestServer> {
    const servers = Array.from({ length: 5 }, () => createServer());
    const [main, other, third, siteKeyed, otherSiteKeyed] = await Promise.all(servers.map(listenOnLoopback));
    const server = new TestServer(servers, timing, {
      main: `http://localhost:${main}`,
      other: `http://localhost:${other}`,
      third: `http://localhost:${third}`,
      crossSite: `http://127.0.0.1:${main}`,
      siteKeyed: `http://localhost:${siteKeyed}`,
      otherSiteKeyed: `http://localhost:${otherSiteKeyed}`,
      insecure: `http://${INSECURE_HOST}:${main}`,
    });
    server.#scripts.set("/client.js", await bundle("./harness/page/client.ts"));
    return server;
  }

  private constructor(servers: Server[], { patienceMs, resumeMs }: Timing, origins: Origins) {
    super();
    this.origins = origins;
    this.patienceMs = patienceMs;
    this.#servers = servers;
    for (const server of servers) {
      server.on("request", (request, response) => {
        this.#respond(request, response).catch(() => response.destroy());
      });
      server.on("upgrade", (request, stream, head) => {
        const { pathname, searchParams } = new URL(request.url ?? "", origins.main);
        const resource = this.#resources.get(pathname.slice(1));
        this.userAgent = request.headers["user-agent"];
        this.#sockets.handleUpgrade(request, stream, head, (socket) => {
          const visit = searchParams.get("visit");
          if (visit === "resumed") return resource?.latestChannel?.attach(socket);
          const channel = new Channel(visit === "restored", resumeMs);
          channel.attach(socket);
          if (resource && searchParams.get("top") === "true") this.emit("top", channel, resource.id);
          resource?.connect(channel);
        });
      });
    }
  }

  /** Sets the classic script that later documents run before anything else. */
  useRuntime(script: string | undefined): void {
    this.#runtimePath = script === undefined ? undefined : `/runtime-${randomUUID()}.js`;
    if (this.#runtimePath) this.#scripts.set(this.#runtimePath, script ?? "");
  }

  add(options: DocumentOptions): Resource {
    const resource = new Resource(options);
    this.#resources.set(resource.id, resource);
    return resource;
  }

  markup({ id, options }: Resource): string {
    const settings: PageSettings = {
      channel: `${this.origins.crossSite.replace("http", "ws")}/${id}`,
      dialect: this.dialect,
      patienceMs: this.patienceMs,
    };
    return `<!doctype html><html lang="en"><meta charset="utf-8"><title>WebMCP conformance</title>
<link rel="icon" href="data:,">${this.#runtimePath ? `<script src="${this.#runtimePath}"></script>` : ""}
<script src="/client.js" data-settings='${JSON.stringify(settings)}'></script><body>${options.html ?? ""}`;
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  async #respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(request.url ?? "", this.origins.main);
    const script = this.#scripts.get(pathname);
    if (script !== undefined) {
      response.setHeader("Content-Type", "text/javascript; charset=utf-8");
      response.setHeader("Cache-Control", "max-age=86400, immutable").end(script);
      return;
    }
    const resource = this.#resources.get(pathname.slice(1));
    if (!resource) {
      response.writeHead(404).end();
      return;
    }
    const body = await text(request);
    resource.requests.push({ method: request.method ?? "", query: search.slice(1), body });
    resource.requested.resolve();
    await resource.released.promise;
    const { status = 200, headers } = resource.options;
    response.writeHead(status, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(this.markup(resource));
  }
}
