import { PreconditionFailed } from "./errors.ts";
import type { DocumentOptions, Host, PageFunction, Place, ReceivedRequest } from "./host.ts";
import type { Page } from "./page/page.ts";

export type { PageFunction };

export interface FrameOptions extends DocumentOptions {
  allow?: string;
  sandbox?: string;
  name?: string;
  /** How the frame gets its document. By default it loads a URL. */
  via?: "srcdoc" | "about:blank";
  inShadowRoot?: boolean;
}

type RemotePage = {
  [Name in keyof Page as Page[Name] extends CallableFunction ? Name : never]: Page[Name] extends (
    ...parameters: infer Parameters
  ) => infer Value
    ? (...parameters: Parameters) => Promise<Awaited<Value>>
    : never;
};

/** Twice the deadline of any runtime known to give up on a silent frame. */
const BUSY_MS = 1100;

/** A handle to one document. */
export class Doc {
  readonly origin: string;
  readonly url: string;
  readonly #host: Host;
  readonly #place: Place;
  readonly #frames = new Set<Doc>();
  #parent: Doc | undefined;
  #frameId = "";

  constructor(host: Host, place: Place) {
    this.#host = host;
    this.#place = place;
    this.origin = place.origin;
    this.url = place.url;
  }

  /** The methods of that document's `page`: `await frame.page.register("a")`. Arguments must be JSON. */
  readonly page = new Proxy({} as RemotePage, {
    get:
      (_target, method: string) =>
      (...parameters: unknown[]) =>
        // As an object, because JSON turns undefined in a list into null.
        this.run((page, { method, values }) => Reflect.get(page, method)(...Array.from(values)), {
          method,
          values: { ...Object.fromEntries(parameters.entries()), length: parameters.length },
        }),
  });

  /** Runs a function in the document. It travels as source text, and its argument and value as JSON. */
  async run<Value, Argument = undefined>(
    action: PageFunction<Argument, Value>,
    argument?: Argument,
  ): Promise<Awaited<Value>> {
    return (await (await this.#place.line).run(action, argument)) as Awaited<Value>;
  }

  /** Runs a function that is expected to unload the document. */
  async leave<Argument = undefined>(
    action: PageFunction<Argument, unknown>,
    argument?: Argument,
  ): Promise<void> {
    const line = await this.#place.line;
    this.#place.expectVisit();
    await line.park(action, argument);
  }

  /** The requests that reached this document's URL, such as a form's submission. */
  get requests(): ReceivedRequest[] | undefined {
    return this.#place.traffic?.requests;
  }

  async requested(): Promise<void> {
    await this.#place.traffic?.requested;
  }

  release(): void {
    this.#place.traffic?.release();
  }

  async loaded(): Promise<this> {
    await this.#place.line;
    return this;
  }

  /** Adds an iframe and waits for its document, unless that is `held`. */
  async embed(options: FrameOptions = {}): Promise<Doc> {
    const frame = this.#adopt(this.#another(options));
    frame.#frameId = frame.#place.id;
    // A place without a URL can only be written into its frame.
    const { via = frame.url ? undefined : "srcdoc" } = options;
    const markup = via ? await frame.#place.markup() : "";
    await this.run(
      (page, { id, url, markup, via, inShadowRoot, allow, sandbox, name }) => {
        const element = document.createElement("iframe");
        for (const [attribute, value] of Object.entries({ allow, sandbox, name })) {
          if (value !== undefined) element.setAttribute(attribute, value);
        }
        if (via === "srcdoc") element.srcdoc = markup;
        if (!via) element.src = url;
        const holder = document.body.appendChild(document.createElement("div"));
        (inShadowRoot ? holder.attachShadow({ mode: "open" }) : holder).append(element);
        page.notes[id] = element;
        if (via !== "about:blank" || !element.contentDocument) return;
        for (const original of new DOMParser().parseFromString(markup, "text/html").scripts) {
          const script = element.contentDocument.createElement("script");
          for (const { name, value } of original.attributes) script.setAttribute(name, value);
          element.contentDocument.head.append(Object.assign(script, { async: false, text: original.text }));
        }
      },
      { ...options, via, id: frame.#frameId, url: frame.url, markup },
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
    const next = this.#another(options);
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
    const popup = this.#another({});
    const opened = await this.run((page, url) => {
      const view = open(url);
      page.notes.popup = view;
      addEventListener("pagehide", () => view?.close());
      return view !== null;
    }, popup.url);
    if (!opened) throw new PreconditionFailed("The browser blocked the popup");
    return popup.loaded();
  }

  /** Leaves for another page, runs `whileAway` in it and comes back. Returns only after a restore from BFCache. */
  async leaveAndRestore(
    whileAway?: PageFunction<undefined, unknown>,
    options: DocumentOptions = {},
  ): Promise<unknown> {
    if (!this.#place.leaveAndRestore) throw new Error("Only the first top document can be restored");
    const frames = this.#descendants();
    await Promise.all(frames.map((frame) => frame.leave(() => undefined)));
    const value = await this.#place.leaveAndRestore(options, whileAway);
    await Promise.all(frames.map((frame) => frame.loaded()));
    return value;
  }

  /** Runs `action` in `actor`, this document's parent or first frame, while this one's event loop is blocked. */
  async whileBusy<Argument = undefined>(
    actor: Doc,
    action: PageFunction<Argument, unknown>,
    argument?: Argument,
  ): Promise<unknown> {
    const acting = actor.run(
      async (page, { source, argument }) => {
        await page.waitFor("the other document", () => page.messages.includes("busy"));
        await new Promise((resolve) => setTimeout(resolve, 100));
        return { started: Date.now(), value: await window.eval(source)(page, argument) };
      },
      { source: String(action), argument },
    );
    const blocking = this.run(
      async (_page, slowUrl) => {
        (frames[0] ?? parent).postMessage("busy", "*");
        await new Promise((resolve) => setTimeout(resolve, 20));
        const request = new XMLHttpRequest();
        request.open("GET", slowUrl, false);
        request.send();
        return Date.now();
      },
      this.#another({ delayMs: BUSY_MS }).url,
    );
    const [{ started, value }, freed] = await Promise.all([acting, blocking]);
    if (started >= freed) {
      throw new PreconditionFailed("Both documents share one event loop, so neither can be busy alone");
    }
    return value;
  }

  /** A barrier behind what this frame posted while loading, which the next step could overtake. */
  async #reachAncestors(): Promise<void> {
    const { id } = this.#place;
    await this.run((_page, id) => {
      for (let view: Window = window; view !== top; view = view.parent) view.parent.postMessage(id, "*");
    }, id);
    for (let ancestor = this.#parent; ancestor; ancestor = ancestor.#parent) {
      await ancestor.run((page, id) => page.waitFor("a new frame", () => page.messages.includes(id)), id);
    }
  }

  #another(options: DocumentOptions): Doc {
    return new Doc(this.#host, this.#host.add({ ...options, origin: options.origin ?? this.origin }));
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
