import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Page, Response } from "playwright-core";
import { AuditError, firstLine } from "../errors.ts";
import { type PageEvent, POLYFILL, SPY, type Spy, spySource, TELL } from "../page/spy.ts";
import type { DocumentFacts } from "../site.ts";
import { LATE, within } from "./deadline.ts";
import type { Host } from "./launch.ts";
import { Timeline } from "./timeline.ts";

const ANSWER_MS = 5000;

type Method = keyof Spy;
type Given<Name extends Method> = Awaited<ReturnType<Spy[Name]>>;

/** One page with cookies and storage of its own. It answers the browser's own dialogs with No. */
export class Tab {
  readonly page: Page;
  readonly timeline: Timeline;
  readonly uncaughtErrors: string[] = [];
  readonly #timeout: number;
  hasCrashed = false;

  static async create({ browser, polyfill, settings }: Host, offersDeadNames = false): Promise<Tab> {
    const context = await browser
      .newContext({ storageState: settings.storageState, acceptDownloads: false })
      .catch((error: unknown) => {
        throw new AuditError(`A tab could not be opened. ${firstLine(error)}`);
      });
    const timeline = new Timeline(context);
    await context.exposeFunction(TELL, (event: PageEvent) => timeline.add(event));
    if (polyfill) await context.addInitScript(`${polyfill}\n//# sourceURL=${POLYFILL}\n`);
    await context.addInitScript(spySource(offersDeadNames));
    context.on("dialog", (dialog) => {
      if (/^(confirm|prompt)$/.test(dialog.type())) timeline.add({ kind: "asked", text: dialog.message() });
      // To leave a page is the audit's own decision, and approves nothing.
      const answered = dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss();
      answered.catch(() => undefined);
    });
    return new Tab(await context.newPage(), timeline, settings.timeout);
  }

  private constructor(page: Page, timeline: Timeline, timeout: number) {
    this.page = page;
    this.timeline = timeline;
    this.#timeout = timeout;
    page.on("crash", () => (this.hasCrashed = true));
    page.on("pageerror", (error) => this.uncaughtErrors.push(error.message));
  }

  async open(url: string): Promise<Response | null> {
    const timeout = this.#timeout * 2;
    try {
      const response = await this.page.goto(url, { waitUntil: "domcontentloaded", timeout });
      // A picture that never arrives should not stop the audit.
      await within(ANSWER_MS, this.page.waitForLoadState("load", { timeout: 0 }));
      return response;
    } catch (error) {
      // Chromium takes an error status with no body for a failed load.
      const status = this.timeline.happenings.findLast((one) => one.kind === "request")?.status ?? 0;
      if (/RESPONSE_CODE/.test(firstLine(error)))
        throw new AuditError(`${url} answered with status ${status}.`);
      const reason =
        Object(error).name === "TimeoutError"
          ? `it did not load within ${timeout / 1000} s`
          : (/net::\w+/.exec(firstLine(error))?.[0] ?? firstLine(error).replace(/^page\.\w+: /, ""));
      throw new AuditError(`${url} could not be opened: ${this.hasCrashed ? "the tab crashed" : reason}.`);
    }
  }

  /** Rejects if the document goes away, and never settles if the page is stuck. */
  async send<Name extends Method>(
    frame: Frame,
    method: Name,
    ...args: Parameters<Spy[Name]>
  ): Promise<Given<Name>> {
    // As JSON text, since the protocol limits how deeply a value may nest.
    const call = `${SPY}.${method}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`;
    return JSON.parse(await frame.evaluate(`(async () => JSON.stringify({ value: await ${call} }))()`)).value;
  }

  /** Gives undefined if the document is gone or stuck. */
  async ask<Name extends Method>(
    frame: Frame,
    method: Name,
    ...args: Parameters<Spy[Name]>
  ): Promise<Given<Name> | undefined> {
    const given = await within(ANSWER_MS, this.send(frame, method, ...args)).catch(() => undefined);
    return given === LATE ? undefined : given;
  }

  /** The answers of the frames that gave one, the top document's first. */
  async askAll<Name extends Method>(method: Name, ...args: Parameters<Spy[Name]>): Promise<Given<Name>[]> {
    // A frame with no address has not begun to load, and a lazy one may never.
    const frames = this.page.frames().filter((frame) => frame.url());
    const answers = await Promise.all(frames.map((frame) => this.ask(frame, method, ...args)));
    return answers.filter((answer) => answer !== undefined) as Given<Name>[];
  }

  documents(): Promise<DocumentFacts[]> {
    return this.askAll("facts");
  }

  /** Waits for the requests that began at `since` or later, for `most` milliseconds at most. */
  async quiet(most: number, since?: number): Promise<void> {
    const end = performance.now() + most;
    while (this.timeline.isLoading(since) && performance.now() < end) await sleep(15);
  }

  async close(): Promise<void> {
    await within(ANSWER_MS, this.page.context().close()).catch(() => undefined);
  }
}

export async function withTab<Value>(
  opening: Promise<Tab>,
  work: (tab: Tab) => Promise<Value>,
): Promise<Value> {
  const tab = await opening;
  return work(tab).finally(() => tab.close());
}
