import { expect, type Frame, type Page } from "@playwright/test";
import { Agent, type AgentOptions, type Runtime } from "@webmcp-reference/testing";

const RESULT_BUDGET = 1500;

interface SiteAgentOptions extends AgentOptions {
  /** Fails the test if the page runs on the other. */
  runtime?: Runtime;
  /** By default a tool counts once its page has hydrated, since a test goes on to click in that page. */
  beforeHydration?: boolean;
}

/** The public agent, which here also waits for hydration and holds every result to its budget. */
export class SiteAgent extends Agent {
  readonly #options: SiteAgentOptions;

  constructor(frame: Page | Frame, options: SiteAgentOptions = {}) {
    super(frame, options);
    this.#options = options;
  }

  protected override async ready(): Promise<void> {
    const { runtime, beforeHydration = false } = this.#options;
    const found = await this.frame.waitForFunction(
      (isEarlyEnough) => {
        const held: { tools: Map<string, unknown>; forms: Map<string, unknown> } | undefined = Reflect.get(
          window,
          "webmcpEarly",
        );
        const api: object | undefined = Reflect.get(document, "modelContext");
        if (!api || (!isEarlyEnough && held && held.tools.size + held.forms.size > 0)) return undefined;
        return String(Reflect.get(api, "registerTool")).includes("[native code]") ? "native" : "polyfill";
      },
      beforeHydration,
      { polling: 20 },
    );
    if (runtime) expect(await found.jsonValue(), "the runtime under test").toBe(runtime);
  }

  protected override checkResult(name: string, result: unknown): void {
    expect(JSON.stringify(result).length, `characters in the result of ${name}`).toBeLessThanOrEqual(
      RESULT_BUDGET,
    );
  }
}
