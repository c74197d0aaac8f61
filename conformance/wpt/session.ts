// One browser and its server, which run one test file at a time.
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { bundle } from "../harness/bundle.ts";
import { makeCertificate } from "../harness/certificate.ts";
import { Doc } from "../harness/doc.ts";
import { WPT_SITES, wptHost, wptHosts } from "../harness/hosts.ts";
import { listen } from "../harness/listeners.ts";
import type { Resource } from "../harness/resource.ts";
import { TestServer } from "../harness/server.ts";
import { Session, timingFor } from "../harness/session.ts";
import type { Launcher } from "../harness/tab.ts";
import { answerFor } from "./files.ts";
import { type Deployment, Unsupported } from "./templates.ts";
import type { Tree } from "./tree.ts";

/** Lets the function that the runner sent first hear of the results. */
const reportScript = (
  multiplier: number,
): string => `setup({ output: false, timeout_multiplier: ${multiplier} });
add_completion_callback((tests, harness) => self.conformanceDone?.(tests, harness));`;

/** WebKit does not start to parse a shorter beginning. */
const PADDING = `<!--${" ".repeat(1024)}-->`;

interface Visit {
  url: string;
  resource: Resource;
  started: boolean;
  lacks(reason: Unsupported): void;
}

export class WptSession extends Session {
  readonly #deployment: Deployment;
  readonly #tree: Tree;
  readonly #multiplier: number;
  #clientPath = "";
  #visit: Visit | undefined;

  static async open(launcher: Launcher, tree: Tree, multiplier: number): Promise<WptSession> {
    const suffix = launcher.capabilities.includes("insecure-host") ? "test" : "localhost";
    const hosts = [...wptHosts(suffix), "127.0.0.1"];
    const certificate = await makeCertificate(hosts);
    const secure = [await listen(certificate), await listen(certificate)];
    const plain = [await listen(), await listen()];
    const ports = { https: secure.map(({ port }) => port), http: plain.map(({ port }) => port) };
    // The tab rests on a page of the tests' own site, so that it keeps its process.
    const main = `https://${wptHost("", WPT_SITES[""], suffix)}:${ports.https[0]}`;
    const crossSite = `https://127.0.0.1:${ports.https[0]}`;
    const server = await TestServer.start({
      listeners: [...secure, ...plain],
      timing: timingFor(launcher, multiplier),
      origins: {
        main,
        crossSite,
        other: main,
        third: main,
        siteKeyed: main,
        otherSiteKeyed: main,
        insecure: main,
      },
      trust: {
        cert: certificate.cert,
        authorities: hosts.flatMap((host) => ports.https.map((port) => `${host}:${port}`)),
      },
      fallback: (request, response) => session.#respond(request, response),
    });
    const session: WptSession = new WptSession(server, launcher, { suffix, ports }, tree, multiplier);
    session.#clientPath = server.addScript(await bundle("./wpt/client.ts"));
    return session;
  }

  private constructor(
    server: TestServer,
    launcher: Launcher,
    deployment: Deployment,
    tree: Tree,
    multiplier: number,
  ) {
    super(server, launcher);
    this.#deployment = deployment;
    this.#tree = tree;
    this.#multiplier = multiplier;
  }

  /**
   * Sends `blank` to a test. Only the harness's script is parsed until the page that this gives is released.
   * `lacking` rejects once the test asks for something that this server does not have.
   */
  async visit(blank: Doc, id: string, isSecure: boolean): Promise<{ page: Doc; lacking: Promise<never> }> {
    const { suffix, ports } = this.#deployment;
    const scheme = isSecure ? "https" : "http";
    const url = new URL(
      encodeURI(id).replaceAll("%25", "%"),
      `${scheme}://${wptHost("", WPT_SITES[""], suffix)}:${ports[scheme][0]}`,
    );
    const resource = this.server.add({ held: true });
    const { promise: lacking, reject: lacks } = Promise.withResolvers<never>();
    void Promise.allSettled([lacking]);
    this.#visit = { url: url.href.replace(/#.*/, ""), resource, started: false, lacks };
    await blank.leave((_page, href) => location.replace(href), url.href);
    return { page: await new Doc(this.server, resource).loaded(), lacking };
  }

  async #respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(
      request.url ?? "",
      `${"encrypted" in request.socket ? "https" : "http"}://${request.headers.host}`,
    );
    if (url.pathname === "/resources/testharnessreport.js") {
      response.setHeader("Content-Type", "text/javascript").end(reportScript(this.#multiplier));
      return;
    }
    const visit = this.#visit;
    const isTest = visit?.url === url.href && !visit.started;
    if (isTest) visit.started = true;
    const { status, headers, body, delayMs } = this.#answer(url);
    if (delayMs) await delay(delayMs);
    const isPage = headers.get("Content-Type")?.startsWith("text/html");
    // The scripts that are added would push a page's own <meta charset> out of the parser's reach.
    if (headers.get("Content-Type") === "text/html") headers.set("Content-Type", "text/html; charset=utf-8");
    response.setHeaders(headers).writeHead(status);
    if (!isPage) return void response.end(body);
    const [doctype = ""] =
      /^\xef?\xbb?\xbf?(\s|<!--.*?-->)*<!doctype[^>]*>/is.exec(body.toString("latin1")) ?? [];
    response.write(body.subarray(0, doctype.length));
    if (isTest) {
      response.write(this.server.clientTag(visit.resource, this.#clientPath) + PADDING);
      await visit.resource.receive({ method: "GET", query: "", body: "" });
    }
    response.write(this.server.runtimeTag);
    response.end(body.subarray(doctype.length));
  }

  #answer(url: URL): ReturnType<typeof answerFor> {
    try {
      return answerFor(this.#tree, this.#deployment, url);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.#visit?.lacks(error);
      return {
        status: 501,
        headers: new Headers({ "Content-Type": "text/html" }),
        body: Buffer.alloc(0),
        delayMs: 0,
      };
    }
  }
}
