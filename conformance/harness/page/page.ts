import type { CallArguments, EventName, HeldCall, RawContext, Registration, Tool } from "./types.ts";
import { fate, outcome, result, tick, until, waitFor } from "./waiting.ts";

export type Page = typeof page;

const removals = new Map<unknown, AbortController>();

const heldCalls: HeldCall[] = [];

const stored: { tool?: Tool; call?: Promise<string | null>; cancellation?: AbortController } = {};

function present<T>(value: T | null | undefined, complaint: string): T {
  if (value === undefined || value === null) throw new Error(complaint);
  return value;
}

/** An options argument, or no argument at all if no option was given. */
function ifGiven(options: Record<string, unknown>): object[] {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length > 0 ? [Object.fromEntries(given)] : [];
}

function record(types: string[], read: (event: Event) => unknown): unknown[] {
  const seen: unknown[] = [];
  for (const type of types) addEventListener(type, (event) => seen.push(read(event)));
  return seen;
}

/** Short ways to use this document's API. They pass it only the arguments that they are given. */
export const page = {
  tick,
  until,
  waitFor,
  outcome,
  fate,
  result,
  /** The names of this document's tools whose default or held callback ran, in order. */
  runs: [] as string[],
  /** What `listen` has heard, as "toolchange" or "toolcancel:<tool>". */
  events: [] as string[],
  /** The names of the uncaught errors and unhandled rejections so far. */
  uncaught: record(
    ["error", "unhandledrejection"],
    (event) => (Reflect.get(event, "error") ?? Reflect.get(event, "reason"))?.name ?? "Error",
  ),
  /** The data of the window messages that have reached this document. */
  messages: record(["message"], (event) => Reflect.get(event, "data")),
  /** Anything that is carried from one step to the next. */
  notes: {} as Record<string, unknown>,
  get context(): RawContext {
    return document.modelContext as unknown as RawContext;
  },
  /** The context of a document that script made, which first needs the polyfill if there is one. */
  async contextIn(made: Document | null): Promise<RawContext> {
    const target = present(made, "There is no document");
    const src = document.querySelector<HTMLScriptElement>("script[data-polyfill]")?.src;
    const script = target.createElement("script");
    if (src) await new Promise((onload) => target.head.append(Object.assign(script, { src, onload })));
    return target.modelContext as unknown as RawContext;
  },
  /** A valid tool dictionary. Its callback logs to `runs` and returns `{ ran: name }`. */
  define(name: unknown, members?: Registration): object {
    const execute = (): object => {
      page.runs.push(String(name));
      return { ran: name };
    };
    return { name, description: "A test tool", execute, ...members };
  },
  async register(
    name: unknown,
    { exposedTo, signal, removable, ...members }: Registration = {},
  ): Promise<unknown> {
    if (removable) signal = removals.set(name, new AbortController()).get(name)?.signal;
    return page.context.registerTool(page.define(name, members), ...ifGiven({ exposedTo, signal }));
  },
  /** Aborts the signal of the latest removable registration of a name. */
  unregister(name: string): void {
    present(removals.get(name), `${name} was not registered with removable: true`).abort();
  },
  /** Registers a tool whose calls stay pending until they are ended through `held`. */
  hold(name: string, registration?: Registration): Promise<unknown> {
    return page.register(name, {
      ...registration,
      execute: (_input, options?: { signal: AbortSignal }) => {
        page.runs.push(name);
        return new Promise((finish, fail) => heldCalls.push({ signal: options?.signal, finish, fail }));
      },
    });
  },
  /** Waits for a held tool's call to start; by default the first. */
  async held(index = 0): Promise<HeldCall> {
    await until(() => heldCalls[index]);
    return present(heldCalls[index], "The tool's callback never started");
  },
  /** The listed names, sorted here, so that a wrong order fails only the tests about order. */
  async names(fromOrigins?: string[]): Promise<string[]> {
    return (await page.namesAsListed(fromOrigins)).sort();
  },
  async namesAsListed(fromOrigins?: string[]): Promise<string[]> {
    return (await page.context.getTools(...ifGiven({ fromOrigins }))).map((tool) => tool.name);
  },
  async tool(name: string, fromOrigins?: string[]): Promise<Tool> {
    const tools = await page.context.getTools(...ifGiven({ fromOrigins }));
    const listed = tools.find((tool) => tool.name === name);
    return present(listed, `${name} is not listed`);
  },
  /** With a handle, the call is made in the same tick. With a name, the tool is looked up first. */
  async call(tool: Tool | string, ...rest: CallArguments): Promise<string | null> {
    return page.context.executeTool(typeof tool === "string" ? await page.tool(tool) : tool, ...rest);
  },
  /** Looks a tool up, calls it and gives its `result`. */
  async use(name: string, fromOrigins?: string[]): Promise<unknown> {
    return result(page.call(await page.tool(name, fromOrigins)));
  },
  /** Stores a handle as `kept`, for a later step. */
  async keep(name: string, fromOrigins?: string[]): Promise<void> {
    stored.tool = await page.tool(name, fromOrigins);
  },
  get kept(): Tool {
    return present(stored.tool, "keep() has not run");
  },
  /** Starts a call and stores it as `pending`, for a later step. */
  async begin(name: string, fromOrigins?: string[], ...rest: CallArguments): Promise<void> {
    stored.call = page.call(await page.tool(name, fromOrigins), ...rest);
    // The outcome is read later, so a rejection in between is not an unhandled one.
    void Promise.allSettled([stored.call]);
  },
  /** As `begin`, with a signal that `cancel` aborts. */
  beginCancellable(name: string, fromOrigins?: string[], input: object = {}): Promise<void> {
    stored.cancellation = new AbortController();
    return page.begin(name, fromOrigins, input, { signal: stored.cancellation.signal });
  },
  get pending(): Promise<string | null> {
    return present(stored.call, "begin() has not run");
  },
  cancel(reason?: unknown): void {
    present(stored.cancellation, "beginCancellable() has not run").abort(reason);
  },
  /** Starts recording the context's events in `events`. */
  listen(): void {
    page.context.addEventListener("toolchange", () => page.events.push("toolchange"));
    for (const type of ["toolactivated", "toolcancel"]) {
      page.context.addEventListener(type, (event) => {
        page.events.push(`${type}:${Reflect.get(event, "toolName")}`);
      });
    }
  },
  /** Waits for `atLeast` events of a type, lets any surplus arrive, and counts them. */
  async count(type: EventName, atLeast: number): Promise<number> {
    const seen = (): number => page.events.filter((event) => event.startsWith(type)).length;
    await until(() => seen() >= atLeast);
    await page.flush();
    return seen();
  },
  /** A barrier: round trips through the API, behind whatever it had already queued. */
  async flush(): Promise<void> {
    for (let round = 0; round < 2; round++) {
      // A denied document's getTools() rejects, which is a round trip too.
      await fate(() => page.context.getTools());
      await tick();
    }
  },
  iframe(index = 0): HTMLIFrameElement {
    return present(document.querySelectorAll("iframe")[index], "There is no such iframe");
  },
  /** The `page` of a same-origin frame. */
  child<Self>(this: Self, index?: number): Self {
    return Reflect.get(present(page.iframe(index).contentWindow, "No window"), "conformancePage");
  },
  /** `source` was `window` until November 2026, and one test is enough to say so. */
  sourceOf(tool: Tool): Window | null | undefined {
    return "window" in tool && tool.source === undefined ? tool.window : tool.source;
  },
  inputSchemaOf(tool: Tool): unknown {
    return tool.inputSchema;
  },
};
