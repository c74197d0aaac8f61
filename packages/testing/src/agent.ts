import { expect, type Frame, type JSHandle, type Page } from "@playwright/test";
import { parseResult } from "@webmcp-reference/audit/reply";
import { createPageAgent, type PageAgent } from "@webmcp-reference/webmcp/page-agent";
import { type Answer, answerButton, answerCall } from "./dialog.ts";

const API_WAIT_MS = 10_000;

export interface ToolInfo {
  name: string;
  description: string;
  origin: string;
  inputSchema: { properties?: Record<string, Record<string, unknown>>; required?: string[] };
  annotations: Record<string, boolean | undefined>;
  isForm: boolean;
}

/** A tool's parsed result, or null from a form that navigated. For plain text, use `call<string>`. */
export type Reply = Record<string, unknown> | null;

export interface PendingCall<Result = Reply> {
  result: Promise<Result>;
  abort: () => Promise<void>;
}

export interface AgentOptions {
  /** Other origins whose frames' tools to list and call. */
  fromOrigins?: string[];
}

interface Call {
  name: string;
  input?: object;
}

/** Plays the agent for a page or a frame, with native and polyfilled tools alike. */
export class Agent {
  protected readonly frame: Page | Frame;
  readonly #fromOrigins: string[] | undefined;

  constructor(frame: Page | Frame, { fromOrigins }: AgentOptions = {}) {
    this.frame = frame;
    this.#fromOrigins = fromOrigins;
  }

  /** Runs before each listing. Override it to wait for your own page, as for its hydration. */
  protected async ready(): Promise<void> {
    await this.frame
      .waitForFunction(() => "modelContext" in document, null, { polling: 20, timeout: API_WAIT_MS })
      .catch((cause: Error) => {
        if (cause.name !== "TimeoutError") throw cause;
        const advice =
          "It needs HTTPS or localhost, and either Chromium 150 or later or a polyfill in the page.";
        throw new Error(`${this.frame.url()} has no document.modelContext. ${advice}`);
      });
  }

  /** Sees every result. Override it to hold them all to a rule of your own. */
  protected checkResult(_name: string, _result: unknown): void {}

  async tools(): Promise<ToolInfo[]> {
    await this.ready();
    return this.#inPage().then((handle) =>
      handle.evaluate(
        async (agent, origins) =>
          (await agent.list(origins)).map(({ name, description, origin, inputSchema, annotations }) => ({
            name,
            description,
            origin,
            inputSchema: inputSchema ?? {},
            annotations,
            isForm: document.querySelector(`form[toolname="${name}"]`) !== null,
          })),
        this.#fromOrigins,
      ),
    );
  }

  async names(): Promise<string[]> {
    return (await this.tools()).map((tool) => tool.name).toSorted();
  }

  async waitFor(...names: string[]): Promise<void> {
    await this.#listingWith(names);
  }

  /** What the tools promise an agent, as text for `toMatchSnapshot`. It leaves out the origin and unset hints. */
  async contract(): Promise<string> {
    const tools = (await this.tools()).map(({ name, description, annotations, inputSchema }) => {
      const hints = Object.keys(annotations).filter((hint) => annotations[hint]);
      return { name, description, hints: hints.toSorted(), inputSchema };
    });
    return `${JSON.stringify(
      tools.toSorted((one, other) => (one.name < other.name ? -1 : 1)),
      null,
      2,
    )}\n`;
  }

  /** Waits for the tool to be listed, then calls it. With `answer`, it fails unless the tool asks first. */
  async call<Result = Reply>(
    name: string,
    input: object = {},
    { answer }: { answer?: Answer } = {},
  ): Promise<Result> {
    if (answer) return answerCall(this.frame, answer, () => this.start<Result>(name, input));
    const isForm = (await this.#listingWith([name])).some((tool) => tool.name === name && tool.isForm);
    // Playwright's own route is the one that its MCP server takes. It sees only a frame's own, native tools.
    const { webmcp } = this.frame;
    const isServed = (await webmcp.tools().catch(() => [])).some((tool) => tool.name === name);
    // It also throws if a form's next page arrives before the answer.
    if (!isServed || isForm) return (await this.#run([{ name, input }]))[0] as Result;
    const result = await webmcp.callTool(name, JSON.parse(JSON.stringify(input)));
    this.checkResult(name, result);
    return result;
  }

  /** For a call that waits on the person, or that the test will abort. */
  async start<Result = Reply>(name: string, input: object = {}): Promise<PendingCall<Result>> {
    await this.waitFor(name);
    const controller = await this.frame.evaluateHandle(() => new AbortController());
    const result = this.#run([{ name, input }], controller).then(([reply]) => reply as Result);
    // The test may await the result only after the step that makes it reject.
    result.catch(() => undefined);
    return { result, abort: () => controller.evaluate((own) => own.abort()) };
  }

  /** Makes each call the moment the last resolves, with no waiting for its tool to appear. */
  async sequence(...calls: Call[]): Promise<Reply[]> {
    await this.waitFor(...calls.slice(0, 1).map((call) => call.name));
    return this.#run(calls) as Promise<Reply[]>;
  }

  /** Presses the open dialog's approve button, or the one with this label. */
  approve(label?: string | RegExp): Promise<void> {
    return answerButton(this.frame, "approve", label).click();
  }

  decline(label?: string | RegExp): Promise<void> {
    return answerButton(this.frame, "decline", label).click();
  }

  /** The first listing that has all of these tools. */
  async #listingWith(names: string[]): Promise<ToolInfo[]> {
    // First, so that a page with no API gives that reason, and not a list that never came.
    await this.ready();
    let tools: ToolInfo[] = [];
    const listNames = async (): Promise<string[]> => {
      tools = await this.tools();
      return tools.map((tool) => tool.name).toSorted();
    };
    await expect
      .poll(listNames, { message: "the page's tools", intervals: [25, 50, 100] })
      .toEqual(expect.arrayContaining(names));
    return tools;
  }

  #inPage(): Promise<JSHandle<PageAgent>> {
    return this.frame.evaluateHandle(createPageAgent);
  }

  async #run(calls: Call[], controller?: unknown): Promise<unknown[]> {
    const handle = await this.#inPage();
    const texts = await handle.evaluate(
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
        fromOrigins: this.#fromOrigins,
        caller: controller,
      },
    );
    const results = texts.map(parseResult);
    for (const [index, { name }] of calls.entries()) this.checkResult(name, results[index]);
    return results;
  }
}
