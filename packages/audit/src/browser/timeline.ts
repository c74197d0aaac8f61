import type { BrowserContext, Request } from "playwright-core";
import type { PageEvent } from "../page/spy.ts";

export interface Exchange {
  kind: "request";
  method: string;
  url: string;
  headers: Record<string, string>;
  /** Playwright's resource type, such as fetch, document or ping. */
  type: string;
  body: string;
  status?: number;
  /** The start of the response, unless the method is GET. */
  answer?: string;
  endedAt?: number;
}

export type Happening = { at: number } & (Exchange | PageEvent | { kind: "asked"; text: string });

const CAUSED_BY_SCRIPT = /^(fetch|xhr|ping|document)$/;
/** A request that has been open this long is a stream or a long poll, and the page is not waiting for it. */
const STREAM_MS = 3000;

const pathOf = (url: string): string => url.replace(/[?#].*/, "");

/** What a tab has done, in order. */
export class Timeline {
  readonly happenings: Happening[] = [];
  readonly #polled = new Set<string>();
  readonly #open = new Map<Request, Exchange & { at: number }>();

  constructor(context: BrowserContext) {
    context.on("request", (request) => this.#begin(request));
    context.on("response", (response) => {
      const exchange = this.#open.get(response.request());
      if (exchange) exchange.status = response.status();
    });
    context.on("requestfinished", (request) => void this.#end(request));
    context.on("requestfailed", (request) => void this.#end(request));
  }

  add(event: PageEvent | { kind: "asked"; text: string }): void {
    this.happenings.push({ ...event, at: performance.now() });
  }

  since(time: number): Happening[] {
    return this.happenings.filter(({ at }) => at >= time);
  }

  /** Whether a request that began at `time` or later is still open. By default, any but a stream. */
  isLoading(time: number = performance.now() - STREAM_MS): boolean {
    return [...this.#open.values()].some(
      ({ at, type, url }) =>
        at >= time && !this.#polled.has(pathOf(url)) && !/^(eventsource|media)$/.test(type),
    );
  }

  /** The same, counting long polls too. */
  hasOpenRequest(time: number): boolean {
    return [...this.#open.values()].some(({ at }) => at >= time);
  }

  /** Takes what is still open for a long poll, which will be asked again and is not to be waited for. */
  ignoreOpenRequests(): void {
    for (const { url } of this.#open.values()) this.#polled.add(pathOf(url));
  }

  #begin(request: Request): void {
    const exchange = {
      kind: "request" as const,
      at: performance.now(),
      method: request.method(),
      url: request.url(),
      headers: request.headers(),
      type: request.resourceType(),
      body: request.postData()?.slice(0, 2000) ?? "",
    };
    this.#open.set(request, exchange);
    if (CAUSED_BY_SCRIPT.test(exchange.type)) this.happenings.push(exchange);
  }

  async #end(request: Request): Promise<void> {
    const exchange = this.#open.get(request);
    if (!exchange) return;
    exchange.endedAt = performance.now();
    if (exchange.method !== "GET") {
      // The body is gone if the request failed or the tab has moved on.
      const text = request.response().then((response) => response?.text());
      exchange.answer = (await text.catch(() => undefined))?.slice(0, 2000);
    }
    this.#open.delete(request);
  }
}
