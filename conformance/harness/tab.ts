import { once } from "node:events";
import type { Cdp } from "./cdp.ts";
import type { Trust } from "./certificate.ts";
import type { Channel } from "./channel.ts";
import { Doc } from "./doc.ts";
import { Crashed, TimedOut, UsageError, within } from "./errors.ts";
import type { TestServer } from "./server.ts";

/** Something a rule may need beyond opening a URL. A target that lacks it skips the rule. */
export type Capability = "devtools" | "insecure-host";

/** A bare page is a top-level page with no tab or toolbar to update, which makes a navigation much cheaper. */
export type Surface = "tab" | "bare";

export interface Shortcuts {
  surface: Surface;
  /** The work starts no navigation that it does not see through, so its document may be rewritten afterwards. */
  staysPut: boolean;
}

export interface OpenBrowser {
  /** Opens a page in place of the last one that it opened. */
  openPage?(url: string, surface: Surface): Promise<void>;
  /** A DevTools session on the current page. */
  attach?(): Promise<Cdp>;
  close(): Promise<void>;
  /** Rejects with the browser's last words if it exits by itself. */
  exited: Promise<never>;
  /** What the browser has logged about a crash, if anything. */
  lastWords?(): string | undefined;
}

/** All that the harness asks of a browser. */
export interface Launcher {
  capabilities: Capability[];
  startupMs: number;
  /** True if a page's socket closes only with its document, so that a crash is known without waiting. */
  keepsSockets?: boolean;
  /** True if a javascript: URL may make the next document. It gets a new Window, with no request. */
  canRewrite?: boolean;
  open(url: string, trust?: Trust): Promise<OpenBrowser>;
}

/** One tab that every rule shares. Each rule gets a new top document in it. */
export class Tab {
  readonly #server: TestServer;
  readonly #launcher: Launcher;
  #browser: OpenBrowser | undefined;
  #topChannel: Channel | undefined;
  #fresh: Doc | undefined;
  #surface: Surface = "tab";
  #retired = false;

  constructor(server: TestServer, launcher: Launcher) {
    this.#server = server;
    this.#launcher = launcher;
    server.on("top", (channel) => {
      this.#topChannel?.supersede();
      this.#topChannel = channel;
    });
  }

  get browser(): OpenBrowser | undefined {
    return this.#browser;
  }

  /**
   * Gives `work` an unused top document and `limitMs` to finish, and then moves on to the next document.
   * A crash counts against this work even if it shows only then.
   */
  async use<T>(limitMs: number, work: (top: Doc) => Promise<T>, shortcuts?: Shortcuts): Promise<T> {
    const top = await this.#moveOnto(
      shortcuts?.surface ?? this.#surface,
      this.#fresh ?? (await this.#launch()),
    );
    this.#fresh = undefined;
    const [browser, line] = [this.#browser, this.#topChannel];
    const [worked] = await Promise.allSettled([
      within(limitMs, this.#unlessBrowserExits(work(top)), "It did not finish"),
    ]);
    const [moved] = await Promise.allSettled([this.reset(shortcuts?.staysPut && this.#topChannel === line)]);
    const errors = [moved, worked].flatMap((step): unknown[] =>
      step.status === "rejected" ? [step.reason] : [],
    );
    const crash = errors.find((error) => error instanceof Crashed);
    if (crash) throw new Crashed([crash.message, browser?.lastWords?.()].filter(Boolean).join(": "));
    if (worked.status === "rejected" || errors.length > 0) throw errors[0];
    return worked.value;
  }

  /** Navigates to the next rule's document. If the last rule killed or hung the tab, says which and closes it. */
  async reset(hasStayed = false): Promise<void> {
    if (!this.#browser) return;
    await this.#topChannel?.steady();
    const place = this.#server.add({});
    const next = new Doc(this.#server, place);
    const canRewrite = hasStayed && this.#launcher.canRewrite;
    const markup = canRewrite ? await place.markup() : undefined;
    // The rule may have left a navigation under way, so whichever document turns up is sent on too.
    const follow = (channel: Channel, resourceId: string): void => {
      if (!next.url.endsWith(resourceId)) void this.#sendOn(channel, next);
    };
    this.#server.on("top", follow);
    try {
      const moved = this.#unlessBrowserExits(this.#moveTo(next, markup));
      await within(this.#server.patienceMs * 3, moved, "The tab stopped responding");
      this.#fresh = next;
    } catch (error) {
      const crashed = this.#topChannel?.lost;
      await this.#close();
      throw crashed && error instanceof TimedOut ? new Crashed("The tab's process went away") : error;
    } finally {
      this.#server.off("top", follow);
    }
  }

  /** Closes the browser for good, even under work that is still going on. */
  async retire(): Promise<void> {
    this.#retired = true;
    await this.#close();
  }

  async #close(): Promise<void> {
    await this.#browser?.close();
    this.#browser = this.#fresh = this.#topChannel = undefined;
  }

  /** Gives `work`'s result, or reports a crash as soon as the browser exits under it. */
  #unlessBrowserExits<T>(work: Promise<T>): Promise<T> {
    const crash = this.#browser?.exited.catch(() => Promise.reject(new Crashed("The whole browser exited")));
    return crash ? Promise.race([work, crash]) : work;
  }

  async #moveOnto(surface: Surface, current: Doc): Promise<Doc> {
    if (surface === this.#surface || !this.#browser?.openPage) return current;
    this.#surface = surface;
    const next = new Doc(this.#server, this.#server.add({}));
    // The first tab stays, or the browser would exit.
    await current.leave(() => location.replace("about:blank"));
    return this.#opened(this.#browser.openPage(next.url, surface).then(() => next.loaded()));
  }

  #opened(opening: Promise<Doc>): Promise<Doc> {
    const started = Promise.race([opening, this.#browser?.exited ?? opening]);
    return within(this.#launcher.startupMs, started, "The browser never opened the test page").catch(
      (error: Error) => Promise.reject(new UsageError(error.message)),
    );
  }

  async #moveTo(next: Doc, markup?: string): Promise<void> {
    if (this.#topChannel) await this.#sendOn(this.#topChannel, next, markup);
    // After a loss without notice, a navigation under way is unlikely, so the wait is short.
    if (this.#topChannel?.lost)
      await within(this.#server.patienceMs / 4, once(this.#server, "top"), "The tab never came back");
    await next.loaded();
  }

  /** A document that is already gone refuses, and then its successor is asked. */
  async #sendOn(channel: Channel, next: Doc, markup?: string): Promise<void> {
    const url = markup ? `javascript:${encodeURIComponent(JSON.stringify(markup))}` : next.url;
    await Promise.allSettled([channel.park((_page, url: string) => location.replace(url), url)]);
  }

  async #launch(): Promise<Doc> {
    if (this.#retired) throw new UsageError("The run was stopped.");
    await this.#close();
    const top = new Doc(this.#server, this.#server.add({}));
    this.#browser = await this.#launcher.open(top.url, this.#server.trust);
    this.#surface = "tab";
    return this.#opened(top.loaded());
  }
}
