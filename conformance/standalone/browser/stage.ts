import { Doc } from "../../harness/doc.ts";
import { PreconditionFailed } from "../../harness/errors.ts";
import type { DocumentOptions, Host, Line, Origins, PageFunction, Place } from "../../harness/host.ts";
import { page } from "../../harness/page/page.ts";
import { encode } from "../../harness/page/protocol.ts";
import { tick, until } from "../../harness/page/waiting.ts";
import { type Site, urlOf } from "./url.ts";

export type Answer = { value: string } | { error: string };

function unwrap(answer: Answer): unknown {
  if ("error" in answer) throw new Error(answer.error);
  return JSON.parse(answer.value);
}

function lineTo(view: Window, id: string): Line {
  const run: Line["run"] = (action, argument) =>
    new Promise<Answer>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      view.postMessage({ id, source: String(action), argument: JSON.stringify([argument]) }, "*", [port2]);
    }).then(unwrap);
  return { run, park: async (action, argument) => void run(action, argument) };
}

/** Resolves when a document next says that it has loaded. */
function nextVisit(id: string): Promise<Line> {
  return new Promise((resolve) => {
    addEventListener("message", ({ data, source }) => {
      if (data?.loaded === id) resolve(lineTo(source as Window, id));
    });
  });
}

function otherDocument(site: Site, options: DocumentOptions): Place {
  const id = crypto.randomUUID();
  const place = {
    id,
    origin: options.origin ?? origin,
    url: site.documentPath && urlOf(site, options, { id }),
    line: nextVisit(id),
    expectVisit: () => (place.line = nextVisit(id)),
    markup: async () => (await site.markup(id)) + (options.html ?? ""),
  };
  return place;
}

const ownLine: Line = {
  async run(action, argument) {
    await tick();
    return JSON.parse(encode(await action(page, argument as never)));
  },
  park: () => Promise.reject(new Error("The page that runs the steps cannot be replaced")),
};

/** This document, whose steps freeze with it while it is in BFCache. */
class OwnDocument implements Place {
  readonly id = "own";
  readonly origin = origin;
  readonly url = location.href;
  readonly line = Promise.resolve(ownLine);
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
  }

  expectVisit(): void {}

  async markup(): Promise<string> {
    return document.documentElement.outerHTML;
  }

  async leaveAndRestore(
    options: DocumentOptions,
    whileAway?: PageFunction<undefined, unknown>,
  ): Promise<unknown> {
    const id = crypto.randomUUID();
    const restored = new Promise((resolve) => addEventListener("pageshow", resolve));
    location.assign(urlOf(this.#site, options, { id, away: String(whileAway ?? "") }));
    await restored;
    if (!whileAway) return undefined;
    // The other page may have had a process of its own, whose writes take a moment to arrive.
    if (!(await until(() => localStorage.getItem(id))))
      throw new PreconditionFailed("The other page left no answer");
    const answer = JSON.parse(localStorage.getItem(id) ?? "");
    localStorage.removeItem(id);
    return unwrap(answer);
  }
}

/** This document as `top`, and the means to make others. */
export class Stage implements Host {
  top: Doc;
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
    this.top = new Doc(this, new OwnDocument(site));
  }

  get origins(): Origins {
    return this.#site.origins;
  }

  /** A document that nothing has loaded yet, for a form's action or a script's navigation. */
  readonly prepare = (options: DocumentOptions = {}): Doc => new Doc(this, this.add(options));

  /** Makes a popup `top`, for steps that replace the top document. */
  async inPopup(): Promise<this> {
    this.top = await this.top.openPopup();
    return this;
  }

  add(options: DocumentOptions): Place {
    return otherDocument(this.#site, options);
  }
}
