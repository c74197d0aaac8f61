import { setTimeout as sleep } from "node:timers/promises";
import type { LimitFunction } from "p-limit";
import type { Frame, Route } from "playwright-core";
import type { Host } from "../browser/launch.ts";
import { Tab } from "../browser/tab.ts";
import type { Happening, Timeline } from "../browser/timeline.ts";
import { type Step, type Tool, toolsOf } from "../site.ts";
import type { Attempt } from "./attempt.ts";
import { call, type Plan } from "./call.ts";
import { questionOn } from "./question.ts";

export interface Workshop extends Host {
  /** Loading is what costs processor time, so few pages load at once while many may wait. */
  loading: LimitFunction;
}

const ALWAYS_WRITES = /^(PUT|PATCH|DELETE)$/;
const FAILURE_DELAY_MS = 200;

/** A tab in which tools are called. It starts afresh whenever a call has left it unfit for the next. */
export class Bench {
  readonly #workshop: Workshop;
  readonly #timelines: Timeline[] = [];
  #tab?: Tab;
  #isServerDown = false;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  async call(tool: Tool, plan: Partial<Plan> & { input: object; isServerDown?: boolean }): Promise<Attempt> {
    const place = await this.reach(tool);
    if (!place) return { input: plan.input, ending: "missing", startedAt: 0, endedAt: 0, happenings: [] };
    this.#isServerDown = plan.isServerDown ?? false;
    const attempt = await call(place.tab, place.frame, tool, {
      timeout: this.#workshop.settings.timeout,
      ...plan,
    });
    this.#isServerDown = false;
    const isStillAsking = questionOn(attempt.screen) !== undefined;
    if (
      isStillAsking ||
      /hung|crashed/.test(attempt.ending) ||
      (attempt.ending === "waiting" && !tool.form)
    ) {
      await this.close();
    }
    return attempt;
  }

  /** What the page does when left alone. */
  async idle(milliseconds: number): Promise<Happening[]> {
    const start = performance.now();
    await sleep(this.#tab ? milliseconds : 0);
    return this.#tab?.timeline.since(start) ?? [];
  }

  /** The tags that have become elements in any of its tabs. */
  markup(): string[] {
    return this.#timelines
      .flatMap(({ happenings }) => happenings)
      .flatMap((one) => (one.kind === "markup" ? one.tag : []));
  }

  /** The tools on offer now, which `via` led to from `page`. */
  async offered(page: string, via: Step[]): Promise<Tool[]> {
    return toolsOf(page, (await this.#tab?.documents()) ?? [], via);
  }

  /** The frame that offers `tool`, after loading its page and replaying the calls that lead to it, if need be. */
  async reach(tool: Tool): Promise<{ tab: Tab; frame: Frame } | undefined> {
    const open = this.#tab && (await frameOf(this.#tab, tool));
    if (this.#tab && open) return { tab: this.#tab, frame: open };

    const { timeout } = this.#workshop.settings;
    const tab = await this.#load(tool.page);
    for (const step of tool.via) {
      const frame = tab && (await waitForFrame(tab, step.tool, timeout / 2));
      if (!tab || !frame) return undefined;
      await call(tab, frame, step.tool, { input: step.input, timeout });
    }
    const frame = tab && (await waitForFrame(tab, tool, timeout / 2));
    return tab && frame && { tab, frame };
  }

  async close(): Promise<void> {
    const tab = this.#tab;
    this.#tab = undefined;
    await tab?.close();
  }

  async #load(page: string): Promise<Tab | undefined> {
    await this.close();
    const opening = this.#workshop.loading(async () => {
      const tab = (this.#tab = await Tab.create(this.#workshop));
      this.#timelines.push(tab.timeline);
      await tab.open(page);
      await tab.quiet(200);
      await tab.page.context().route("**/*", (route) => this.#guard(route).catch(() => undefined));
      return tab;
    });
    // The report lists a tool whose page no longer opens as not called.
    const tab = await opening.catch(() => undefined);
    await tab?.quiet(1000);
    tab?.timeline.ignoreOpenRequests();
    return tab;
  }

  async #guard(route: Route): Promise<void> {
    const request = route.request();
    if (ALWAYS_WRITES.test(request.method()) && !this.#workshop.settings.allowWrites) return route.abort();
    if (!this.#isServerDown || !/^(fetch|xhr)$/.test(request.resourceType())) return route.continue();
    await sleep(FAILURE_DELAY_MS);
    return route.fulfill({ status: 500, json: { error: "Internal Server Error" } });
  }
}

async function frameOf(tab: Tab, { name, origin, frame: address }: Tool): Promise<Frame | undefined> {
  const main = tab.page.mainFrame();
  const frames = tab.page
    .frames()
    .filter((frame) => frame.url() && (frame === main) === (address === undefined));
  for (const frame of frames) {
    const progress = await tab.ask(frame, "progress");
    // A call may have led to another site, whose tools are not ours to call.
    if (progress?.origin === origin && progress.names.includes(name)) return frame;
  }
  return undefined;
}

async function waitForFrame(tab: Tab, tool: Tool, most: number): Promise<Frame | undefined> {
  for (const end = performance.now() + most; performance.now() < end && !tab.hasCrashed; await sleep(50)) {
    const frame = await frameOf(tab, tool);
    if (frame) return frame;
  }
  return undefined;
}

export function withBench<Value>(workshop: Workshop, work: (bench: Bench) => Promise<Value>): Promise<Value> {
  const bench = new Bench(workshop);
  return work(bench).finally(() => bench.close());
}
