import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { bundle } from "./bundle.ts";
import type { Trust } from "./certificate.ts";
import { Channel } from "./channel.ts";
import type { DocumentOptions, Host, Origins } from "./host.ts";
import type { Listener } from "./listeners.ts";
import type { Dialect, PageSettings } from "./page/protocol.ts";
import { Resource } from "./resource.ts";

export interface Timing {
  patienceMs: number;
  /** How long a document whose socket was closed has to open another before it counts as crashed. */
  resumeMs: number;
}

interface Setup {
  listeners: Listener[];
  origins: Origins;
  timing: Timing;
  trust?: Trust;
  /** Answers what is not a rule's document. */
  fallback?(this: void, request: IncomingMessage, response: ServerResponse): Promise<void>;
}

/** Serves test documents on several loopback origins. Emits "top" when a tab's top document connects. */
export class TestServer
  extends EventEmitter<{ top: [channel: Channel, resourceId: string] }>
  implements Host
{
  readonly origins: Origins;
  readonly patienceMs: number;
  readonly trust: Trust | undefined;
  dialect: Dialect = "draft";
  /** Loads the polyfill, if there is one. */
  runtimeTag = "";
  readonly #setup: Setup;
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #resources = new Map<string, Resource>();
  readonly #scripts = new Map<string, string>();
  #clientPath = "";

  static async start(setup: Setup): Promise<TestServer> {
    const server = new TestServer(setup);
    server.#clientPath = server.addScript(await bundle("./harness/page/client.ts"));
    return server;
  }

  private constructor(setup: Setup) {
    super();
    this.#setup = setup;
    this.origins = setup.origins;
    this.patienceMs = setup.timing.patienceMs;
    this.trust = setup.trust;
    for (const { server } of setup.listeners) {
      server.on("request", (request, response) => {
        this.#respond(request, response).catch(() => response.destroy());
      });
      server.on("upgrade", (request, stream, head) => {
        const { pathname, searchParams } = new URL(request.url ?? "", this.origins.main);
        const resource = this.#resources.get(pathname.slice(1));
        this.#sockets.handleUpgrade(request, stream, head, (socket) => {
          const visit = searchParams.get("visit");
          if (visit === "resumed") return resource?.latestChannel?.attach(socket);
          const channel = new Channel(visit === "restored", setup.timing.resumeMs);
          channel.attach(socket);
          if (resource && searchParams.get("top") === "true") this.emit("top", channel, resource.id);
          resource?.connect(channel);
        });
      });
    }
  }

  /** Gives the path at which a script is served from now on. */
  addScript(script: string): string {
    const path = `/${randomUUID()}.js`;
    this.#scripts.set(path, script);
    return path;
  }

  /** Sets the classic script that later documents run before anything else. */
  useRuntime(script: string | undefined): void {
    this.runtimeTag =
      script === undefined ? "" : `<script src="${this.addScript(script)}" data-polyfill></script>`;
  }

  add(options: DocumentOptions): Resource {
    const resource = new Resource(this, options);
    this.#resources.set(resource.id, resource);
    return resource;
  }

  /** The script that connects a document to its resource. */
  clientTag({ id }: Resource, path: string = this.#clientPath): string {
    const settings: PageSettings = {
      channel: `${this.origins.crossSite.replace("http", "ws")}/${id}`,
      dialect: this.dialect,
      patienceMs: this.patienceMs,
    };
    return `<script src="${path}" data-settings='${JSON.stringify(settings)}'></script>`;
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    for (const { server } of this.#setup.listeners) server.close().closeAllConnections();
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
      if (this.#setup.fallback) await this.#setup.fallback(request, response);
      else response.writeHead(404).end();
      return;
    }
    await resource.receive({
      method: request.method ?? "",
      query: search.slice(1),
      body: await text(request),
    });
    const { status = 200, headers, delayMs } = resource.options;
    if (delayMs) await delay(delayMs);
    response.writeHead(status, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(await resource.markup());
  }
}
