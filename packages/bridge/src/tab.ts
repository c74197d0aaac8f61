import { EventEmitter } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { CDPSession, Page } from "playwright-core";
import { firstLine, log } from "./log.ts";
import type { PageTool } from "./page-link.ts";
import { PageError, RemoteDocument } from "./remote-document.ts";
import { isInScope } from "./scope.ts";

/** How long a new page gets to register its first tool, and how long its list must then hold still. */
const FIRST_TOOL_MS = 10_000;
const QUIET_MS = 200;

export interface View {
  tools: PageTool[];
  /** Absent between pages and outside the allowed address, so that nothing can be asked there. */
  document?: RemoteDocument;
}

/** Follows the tools of one tab, while it stays at or below the address it started from. */
export class Tab extends EventEmitter<{ toolchange: [] }> {
  readonly page: Page;
  readonly start: URL;
  readonly #session: CDPSession;
  #document: RemoteDocument | undefined;
  #tools: PageTool[] = [];
  #settled: Promise<void> = Promise.resolve();
  #lastNotice = "";

  static async open(page: Page, start: URL): Promise<Tab> {
    const tab = new Tab(page, start, await page.context().newCDPSession(page));
    page.on("domcontentloaded", () => (tab.#settled = tab.#settle()));
    await page.goto(start.href).catch((error: unknown) => {
      throw new Error(`Could not open ${start.href}. Is the site running? (${firstLine(error)})`);
    });
    void tab.#follow();
    return tab;
  }

  private constructor(page: Page, start: URL, session: CDPSession) {
    super();
    this.page = page;
    this.start = start;
    this.#session = session;
  }

  /** As last read. Unlike `view`, it does not wait for a page that `window.confirm()` has stopped. */
  get tools(): PageTool[] {
    return this.#tools;
  }

  /** Waits for a page that has just loaded, since many clients ask for the list only once. */
  async view(): Promise<View> {
    await this.#settled;
    return this.refresh();
  }

  /** Reads the page now, and emits "toolchange" if its tools differ from the last reading. */
  async refresh(): Promise<View> {
    const view = await this.#read();
    if (!isDeepStrictEqual(view.tools, this.#tools)) {
      this.#tools = view.tools;
      this.emit("toolchange");
    }
    return view;
  }

  async #read(mayRetry = true): Promise<View> {
    try {
      const document = (this.#document ??= await RemoteDocument.attach(this.#session));
      if (isInScope(await document.address(), this.start)) {
        const tools = await document.ask("list");
        this.#lastNotice = "";
        return { tools, document };
      }
      this.#notice(`No tools are served while the tab is outside ${this.start.href}.`);
    } catch (error) {
      if (error instanceof PageError) {
        this.#notice(`The page refused to list its tools: ${firstLine(error)}`);
      } else {
        // The document is gone. The next attempt attaches to its successor.
        this.#document = undefined;
        if (mayRetry) return this.#read(false);
      }
    }
    return { tools: [] };
  }

  async #follow(): Promise<void> {
    while (!this.page.isClosed()) {
      const { document } = await this.refresh();
      // `changed` rejects when the tab navigates, which is as good a reason to read again.
      await Promise.allSettled([document?.ask("changed") ?? delay(QUIET_MS)]);
    }
  }

  async #settle(): Promise<void> {
    await Promise.allSettled([this.page.waitForLoadState("load", { timeout: FIRST_TOOL_MS })]);
    const deadline = Date.now() + FIRST_TOOL_MS;
    let before: PageTool[] = [];
    while (Date.now() < deadline) {
      const { tools, document } = await this.refresh();
      if (!document || (tools.length > 0 && isDeepStrictEqual(tools, before))) return;
      before = tools;
      await delay(QUIET_MS);
    }
    if (before.length === 0) this.#notice("The page has registered no tools so far.");
  }

  #notice(message: string): void {
    if (message !== this.#lastNotice) log(message);
    this.#lastNotice = message;
  }
}
