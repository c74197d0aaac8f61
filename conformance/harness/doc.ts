import { setTimeout as delay } from "node:timers/promises";
import { PreconditionFailed, within } from "./errors.ts";
import type { Page } from "./page/page.ts";
import type { DocumentOptions, ReceivedRequest, Resource } from "./resource.ts";
import type { TestServer } from "./server.ts";

export interface FrameOptions extends DocumentOptions {
  allow?: string;
  sandbox?: string;
  name?: string;
  /** How the frame gets its document. By default it loads a URL. */
  via?: "srcdoc" | "about:blank";
  inShadowRoot?: boolean;
}

/** An arrow function that is sent as source text, so it can use nothing from the rule's file. */
export type PageFunction<Argument, Value> = (page: Page, argument: Argument) => Value;

type RemotePage = {
  [Name in keyof Page as Page[Name] extends CallableFunction ? Name : never]: Page[Name] extends (
    ...parameters: infer Parameters
  ) => infer Value
    ? (...parameters: Parameters) => Promise<Awaited<Value>>
    : never;
};

/** Longer than the deadline of any runtime known to give up on a silent frame. */
const BUSY_MS = 1200;

/** A rule's handle to one document. */
export class Doc {
  readonly origin: string;
  readonly url: string;
  readonly #server: TestServer;
  readonly #resource: Resource;
  readonly #frames = new Set<Doc>();
  #parent: Doc | undefined;
  #frameId = "";

  constructor(server: TestServer, options: DocumentOptions = {}) {
    this.#server = server;
    this.#resource = server.add(options);
    this.origin = options.origin ?? server.origins.main;
    this.url = `${this.origin}/${this.#resource.id}`;
  }

  /** The methods of `page`, called from the rule: `await frame.page.register("a")`. Arguments must be JSON. */
  readonly page = new Proxy({} as RemotePage, {
    get:
      (_target, method: string) =>
      (...parameters: unknown[]) =>
        this.run((page, [name, values]) => Reflect.get(page, name)(...values), [method, parameters] as const),
  });

  /** The requests that reached this document's URL, such as a form's submission. */
  get requests(): ReceivedRequest[] {
    return this.#resource.requests;
  }

  async run<Value, Argument = undefined>(
    action: PageFunction<Argument, Value>,
    argument?: Argument,
  ): Promise<Awaited<Value>> {
    const channel = await this.#resource.channel;
    return (await channel.run(String(action), argument)) as Awaited<Value>;
  }

  /** Disconnects and then runs a function that is expected to unload the document. */
  async leave<Argument = undefined>(
    action: PageFunction<Argument, unknown>,
    argument?: Argument,
  ): Promise<void> {
    const channel = await this.#resource.channel;
    this.#resource.expectVisit();
    await channel.park(String(action), argument);
  }

  async requested(): Promise<void> {
    await this.#resource.requested.promise;
  }

  release(): void {
    this.#resource.released.resolve();
  }

  async loaded(): Promise<this> {
    await this.#resource.channel;
    return this;
  }

  /** Adds an iframe and waits for its document, unless that is `held`. */
  async embed(options: FrameOptions = {}): Promise<Doc> {
    const frame = this.#adopt(new Doc(this.#server, { origin: this.origin, ...options }));
    frame.#frameId = frame.#resource.id;
    const markup = this.#server.markup(frame.#resource);
    await this.run(
      (page, { id, url, markup, via, inShadowRoot, allow, sandbox, name }) => {
        const element = document.createElement("iframe");
        for (const [attribute, value] of Object.entries({ allow, sandbox, name })) {
          if (value !== undefined) element.setAttribute(attribute, value);
        }
        if (via === "srcdoc") element.srcdoc = markup;
        if (!via) element.src = url;
        const host = document.body.appendChild(document.createElement("div"));
        (inShadowRoot ? host.attachShadow({ mode: "open" }) : host).append(element);
        page.notes[id] = element;
        if (via !== "about:blank" || !element.contentDocument) return;
        for (const original of new DOMParser().parseFromString(markup, "text/html").scripts) {
          const script = element.contentDocument.createElement("script");
          for (const { name, value } of original.attributes) script.setAttribute(name, value);
          script.async = false;
          element.contentDocument.head.append(script);
        }
      },
      { ...options, id: frame.#frameId, url: frame.url, markup },
    );
    if (!options.held) await frame.#reachAncestors();
    return frame;
  }

  /** Takes this document's iframe out of its parent. */
  async remove(): Promise<void> {
    if (!this.#parent) throw new Error("Only a frame can be removed");
    this.#parent.#frames.delete(this);
    await this.#parent.run((page, id) => (page.notes[id] as Element).remove(), this.#frameId);
  }

  /** Replaces this document with a new one, by default of the same origin. */
  async navigate(options: DocumentOptions = {}): Promise<Doc> {
    const next = new Doc(this.#server, { origin: this.origin, ...options });
    next.#frameId = this.#frameId;
    if (this.#parent) {
      this.#parent.#frames.delete(this);
      this.#parent.#adopt(next);
    }
    await this.leave((_page, url) => location.replace(url), next.url);
    return next.loaded();
  }

  /** Opens a same-origin window, which the opener holds as `page.notes.popup`. */
  async openPopup(): Promise<Doc> {
    const popup = new Doc(this.#server, { origin: this.origin });
    const opened = await this.run((page, url) => {
      const view = open(url);
      page.notes.popup = view;
      addEventListener("pagehide", () => view?.close());
      return view !== null;
    }, popup.url);
    if (!opened) throw new PreconditionFailed("The browser blocked the popup");
    return popup.loaded();
  }

  /** Leaves this top document and comes back. Returns only if it was restored from BFCache. */
  async leaveAndRestore<Value = undefined>(
    whileAway?: (away: Doc) => Promise<Value>,
    options: DocumentOptions = {},
  ): Promise<Value | undefined> {
    const frames = this.#descendants();
    await Promise.all(frames.map((frame) => frame.leave(() => undefined)));
    const away = new Doc(this.#server, options);
    await this.leave((_page, url) => location.assign(url), away.url);
    const value = await whileAway?.(away);
    await away.leave(() => history.back());
    if (!(await this.#resource.channel).restored) {
      throw new PreconditionFailed("The page was loaded again, not restored from BFCache");
    }
    await Promise.all(frames.map((frame) => frame.loaded()));
    return value;
  }

  /** Blocks this document's event loop until `actor`'s work ends, or for BUSY_MS if that is waiting for it. */
  async whileBusy<Value>(actor: Doc, work: () => Promise<Value>): Promise<Value> {
    const gate = new Doc(this.#server, { origin: this.origin, held: true });
    const blocked = this.run((_page, url) => {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    }, gate.url);
    await Promise.race([gate.requested(), blocked]);
    const [ping] = await Promise.allSettled([
      within(
        this.#server.patienceMs,
        actor.run(() => true),
        "Blocked too",
      ),
    ]);
    if (ping.status === "rejected") {
      gate.release();
      throw new PreconditionFailed("Both documents share one event loop, so neither can be busy alone");
    }
    const working = work();
    await Promise.race([Promise.allSettled([working]), delay(BUSY_MS)]);
    gate.release();
    await blocked;
    return working;
  }

  /** A barrier behind what this frame posted while loading, which a rule's next step could overtake. */
  async #reachAncestors(): Promise<void> {
    await this.run((_page, url) => {
      for (let view: Window = window; view !== top; view = view.parent) view.parent.postMessage(url, "*");
    }, this.url);
    for (let ancestor = this.#parent; ancestor; ancestor = ancestor.#parent) {
      await ancestor.run((page, url) => page.until(() => page.messages.includes(url)), this.url);
    }
  }

  #adopt(frame: Doc): Doc {
    frame.#parent = this;
    this.#frames.add(frame);
    return frame;
  }

  #descendants(): Doc[] {
    return [...this.#frames].flatMap((frame) => [frame, ...frame.#descendants()]);
  }
}
