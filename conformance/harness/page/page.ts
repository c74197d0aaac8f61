import { contextOf, execute, inputSchemaOf, type RawContext, sourceOf, type Tool } from "./dialect.ts";
import type { PageSettings } from "./protocol.ts";
import { createWaiting, type Waiting } from "./waiting.ts";

type Execute = (input: Record<string, unknown>, options: { signal: AbortSignal }) => unknown;
type EventName = "toolchange" | "toolactivated" | "toolcancel";

/** Members of the tool dictionary and of the options, in one bag. */
export interface Registration {
  execute?: Execute;
  exposedTo?: unknown;
  signal?: unknown;
  [member: string]: unknown;
}

export interface HeldCall {
  signal: AbortSignal | undefined;
  finish(value: unknown): void;
  fail(reason: unknown): void;
}

/** What a rule's function receives inside a test document. */
export interface Page extends Waiting {
  /** The runtime's own object, unadapted. */
  readonly context: RawContext;
  /** A valid tool dictionary whose callback logs to `runs` and returns `{ ran: name }`. */
  define(name: unknown, members?: Registration): object;
  register(name: unknown, registration?: Registration): Promise<unknown>;
  /** Aborts the signal of the latest `register(name)` that brought none of its own. */
  unregister(name: string): void;
  /** Registers a tool whose calls stay pending until the rule ends them through `held`. */
  hold(name: string, registration?: Registration): Promise<unknown>;
  /** Waits for a held tool's call to start; by default the first. */
  held(index?: number): Promise<HeldCall>;
  /** The names of this document's tools whose default or held callback ran, in order. */
  readonly runs: string[];
  /** The listed names, sorted here, so that a wrong order fails only the rules about order. */
  names(fromOrigins?: string[]): Promise<string[]>;
  namesAsListed(fromOrigins?: string[]): Promise<string[]>;
  tool(name: string, fromOrigins?: string[]): Promise<Tool>;
  /** With a handle, the call is made in the same tick. With a name, the tool is looked up first. */
  call(tool: Tool | string, input?: object, options?: { signal?: AbortSignal }): Promise<string | null>;
  /** Looks a tool up, calls it and gives its `result`. */
  use(name: string, fromOrigins?: string[]): Promise<unknown>;
  /** Stores a handle as `kept`, for a later step. */
  keep(name: string, fromOrigins?: string[]): Promise<void>;
  readonly kept: Tool;
  /** Starts a call and stores it as `pending`, for a later step. */
  begin(name: string, fromOrigins?: string[], input?: object): Promise<void>;
  readonly pending: Promise<string | null>;
  /** Aborts the call that `begin` started. */
  cancel(reason?: unknown): void;
  /** Starts recording the context's events in `events`, as "toolchange" or "toolcancel:<tool>". */
  listen(): void;
  readonly events: string[];
  /** Waits for `atLeast` events of a type, lets any surplus arrive, and counts them. */
  count(type: EventName, atLeast: number): Promise<number>;
  /** A barrier: round trips through the runtime, behind whatever it had already queued. */
  flush(): Promise<void>;
  /** The names of the uncaught errors and unhandled rejections so far. */
  readonly uncaught: string[];
  /** The data of the window messages that have reached this document. */
  readonly messages: unknown[];
  /** The iframe element at an index, and the `page` of a same-origin one. */
  iframe(index?: number): HTMLIFrameElement;
  child(index?: number): Page;
  sourceOf(tool: Tool): Window | null | undefined;
  inputSchemaOf(tool: Tool): unknown;
  /** Anything else that a rule carries from one step to the next. */
  readonly notes: Record<string, unknown>;
}

function present<T>(value: T | null | undefined, complaint: string): T {
  if (value === undefined || value === null) throw new Error(complaint);
  return value;
}

export function createPage({ dialect, patienceMs }: PageSettings): Page {
  const registrations = new Map<unknown, AbortController>();
  const heldCalls: HeldCall[] = [];
  let context: RawContext | undefined;
  let kept: Tool | undefined;
  let begun: { call: Promise<string | null>; controller: AbortController } | undefined;

  const page: Page = {
    ...createWaiting(patienceMs),
    sourceOf,
    inputSchemaOf,
    runs: [],
    events: [],
    uncaught: [],
    messages: [],
    notes: {},
    // Read on first use, so that a rule can test a document that has never touched the API.
    get context() {
      return (context ??= contextOf(window));
    },
    get kept() {
      return present(kept, "keep() has not run");
    },
    get pending() {
      return present(begun, "begin() has not run").call;
    },
    define: (name, members) => ({
      name,
      description: "A test tool",
      execute: () => {
        page.runs.push(String(name));
        return { ran: name };
      },
      ...members,
    }),
    async register(name, { exposedTo, signal, ...members } = {}) {
      const controller = new AbortController();
      registrations.set(name, controller);
      const options = { exposedTo, signal: signal === undefined ? controller.signal : signal };
      return page.context.registerTool(page.define(name, members), options);
    },
    unregister: (name) => present(registrations.get(name), `${name} was never registered`).abort(),
    hold: (name, registration) =>
      page.register(name, {
        ...registration,
        execute: (_input, options?: { signal: AbortSignal }) => {
          page.runs.push(name);
          return new Promise((finish, fail) => heldCalls.push({ signal: options?.signal, finish, fail }));
        },
      }),
    async held(index = 0) {
      await page.until(() => heldCalls[index]);
      return present(heldCalls[index], "The tool's callback never started");
    },
    names: async (fromOrigins) => (await page.namesAsListed(fromOrigins)).sort(),
    async namesAsListed(fromOrigins) {
      return (await page.context.getTools({ fromOrigins })).map((tool) => tool.name);
    },
    async tool(name, fromOrigins) {
      const tools = await page.context.getTools({ fromOrigins });
      return present(
        tools.find((tool) => tool.name === name),
        `${name} is not listed`,
      );
    },
    async call(tool, input = {}, options = {}) {
      const handle = typeof tool === "string" ? await page.tool(tool) : tool;
      return execute(page.context, dialect, [handle, input, options]);
    },
    use: async (name, fromOrigins) => page.result(page.call(await page.tool(name, fromOrigins))),
    async keep(name, fromOrigins) {
      kept = await page.tool(name, fromOrigins);
    },
    async begin(name, fromOrigins, input) {
      const controller = new AbortController();
      const call = page.call(await page.tool(name, fromOrigins), input, { signal: controller.signal });
      // The rule reads the outcome later, so a rejection in between is not an unhandled one.
      void Promise.allSettled([call]);
      begun = { call, controller };
    },
    cancel: (reason) => present(begun, "begin() has not run").controller.abort(reason),
    listen() {
      page.context.addEventListener("toolchange", () => page.events.push("toolchange"));
      for (const type of ["toolactivated", "toolcancel"]) {
        page.context.addEventListener(type, (event) => {
          page.events.push(`${type}:${Reflect.get(event, "toolName")}`);
        });
      }
    },
    async count(type, atLeast) {
      const seen = (): number => page.events.filter((event) => event.startsWith(type)).length;
      await page.until(() => seen() >= atLeast);
      await page.flush();
      return seen();
    },
    async flush() {
      for (let round = 0; round < 2; round++) {
        // A denied document's getTools() rejects, which is a round trip too.
        await page.fate(() => page.context.getTools());
        await page.tick();
      }
    },
    iframe: (index = 0) => present(document.querySelectorAll("iframe")[index], "There is no such iframe"),
    child: (index) => Reflect.get(present(page.iframe(index).contentWindow, "No window"), "conformancePage"),
  };

  addEventListener("error", (event) => page.uncaught.push(event.error?.name ?? "Error"));
  addEventListener("unhandledrejection", (event) => page.uncaught.push(event.reason?.name ?? "Error"));
  addEventListener("message", (event) => page.messages.push(event.data));
  return page;
}
