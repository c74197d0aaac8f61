import { expect, type Frame, type JSHandle, type Page } from "@playwright/test";
import { createPageAgent, type PageAgent } from "@webmcp-reference/webmcp/page-agent";
import type { Runtime } from "./chromium.ts";

export const RESULT_BUDGET = 1500;

export interface ToolInfo {
  name: string;
  description: string;
  origin: string;
  inputSchema: { properties?: Record<string, Record<string, unknown>>; required?: string[] };
  annotations: Record<string, boolean | undefined>;
  isForm: boolean;
}

/** A tool's parsed result, or null from a form that navigated. */
export type Reply = Record<string, unknown> | null;

export interface PendingCall {
  result: Promise<Reply>;
  abort: () => Promise<void>;
}

interface AgentOptions {
  runtime?: Runtime;
  fromOrigins?: string[];
  /** By default a tool counts once its page has hydrated, since a test goes on to click in that page. */
  beforeHydration?: boolean;
}

/** Plays the agent through `document.modelContext` alone, so it sees native and polyfilled tools alike. */
export class Agent {
  readonly #frame: Page | Frame;
  readonly #options: AgentOptions;

  constructor(frame: Page | Frame, options: AgentOptions = {}) {
    this.#frame = frame;
    this.#options = options;
  }

  #inPage(): Promise<JSHandle<PageAgent>> {
    return this.#frame.evaluateHandle(createPageAgent);
  }

  async tools(): Promise<ToolInfo[]> {
    const { runtime, fromOrigins, beforeHydration = false } = this.#options;
    await this.#frame.waitForFunction(
      (isEarlyEnough) => {
        const held: { tools: Map<string, unknown>; forms: Map<string, unknown> } | undefined = Reflect.get(
          window,
          "webmcpEarly",
        );
        return (
          "modelContext" in document && (isEarlyEnough || !held || held.tools.size + held.forms.size === 0)
        );
      },
      beforeHydration,
      { polling: 20 },
    );
    const { tools, isNative } = await (
      await this.#inPage()
    ).evaluate(
      async (agent, origins) => ({
        isNative: String(Object(Reflect.get(document, "modelContext")).registerTool).includes(
          "[native code]",
        ),
        tools: (await agent.list(origins)).map(({ name, description, origin, inputSchema, annotations }) => ({
          name,
          description,
          origin,
          inputSchema: inputSchema ?? {},
          annotations,
          isForm: document.querySelector(`form[toolname="${name}"]`) !== null,
        })),
      }),
      fromOrigins,
    );
    if (runtime) expect(isNative ? "native" : "polyfill", "the runtime under test").toBe(runtime);
    return tools;
  }

  async names(): Promise<string[]> {
    return (await this.tools()).map((tool) => tool.name).toSorted();
  }

  async waitFor(...names: string[]): Promise<void> {
    await expect
      .poll(() => this.names(), { intervals: [25, 50, 100] })
      .toEqual(expect.arrayContaining(names));
  }

  /** Waits for the tool to be listed, then calls it. */
  async call(name: string, input: object = {}): Promise<Reply> {
    return (await this.start(name, input)).result;
  }

  /** For a call that waits on the person, or that the test will abort. */
  async start(name: string, input: object = {}): Promise<PendingCall> {
    await this.waitFor(name);
    const controller = await this.#frame.evaluateHandle(() => new AbortController());
    const result = this.#run([{ name, input }], controller).then(([reply]) => reply ?? null);
    // The test may await the result only after the step that makes it reject.
    result.catch(() => undefined);
    return { result, abort: () => controller.evaluate((own) => own.abort()) };
  }

  /** Makes each call the moment the last resolves, with no waiting for its tool to appear. */
  async sequence(...calls: { name: string; input?: object }[]): Promise<Reply[]> {
    await this.waitFor(...calls.slice(0, 1).map((call) => call.name));
    return this.#run(calls);
  }

  async #run(calls: { name: string; input?: object }[], controller?: unknown): Promise<Reply[]> {
    const texts = await (
      await this.#inPage()
    ).evaluate(
      async (agent, { steps, fromOrigins, caller }) => {
        const results: (string | null)[] = [];
        for (const { name, json } of steps) {
          const tool = (await agent.list(fromOrigins)).find((listed) => listed.name === name);
          if (!tool) throw new Error(`${name} is not registered.`);
          results.push(
            await agent.call(tool, JSON.parse(json), (caller as AbortController | undefined)?.signal),
          );
        }
        return results;
      },
      {
        steps: calls.map(({ name, input = {} }) => ({ name, json: JSON.stringify(input) })),
        fromOrigins: this.#options.fromOrigins,
        caller: controller,
      },
    );
    return texts.map((text, index) => {
      expect(text?.length ?? 0, `characters in the result of ${calls[index]?.name}`).toBeLessThanOrEqual(
        RESULT_BUDGET,
      );
      return text === null ? null : JSON.parse(text);
    });
  }
}
