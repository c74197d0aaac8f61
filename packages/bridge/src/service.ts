import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { PageCaller, outOfScope } from "./call.ts";
import { type JsonObject, canonicalJson } from "./json.ts";
import { log } from "./log.ts";
import { bridgeTools } from "./mcp-tool.ts";
import { portableToolNames } from "./names.ts";
import { OpenCalls } from "./open-calls.ts";
import { type Outcome, failure, toMcpResult, withNotes } from "./result.ts";
import { CALL, KnownTools, LIST, STABLE_TOOLS, readCall } from "./stable-tools.ts";
import type { Tab } from "./tab.ts";

export interface ServiceOptions {
  /** Serves `list_page_tools` and `call_page_tool` in place of the page's own tools. */
  stableTools?: boolean;
  /** How long a request waits for a call before it answers "still waiting". */
  waitMs?: number;
}

export interface ToolService {
  list(): Promise<Tool[]>;
  call(name: string, input: JsonObject, signal: AbortSignal): Promise<CallToolResult>;
}

/** What one client may ask of a tab, in any version of the protocol. */
export function createService(opening: Promise<Tab>, { stableTools, waitMs }: ServiceOptions): ToolService {
  const openCalls = new OpenCalls(waitMs);
  const caller = new PageCaller();

  function callPage(name: string, input: JsonObject, signal: AbortSignal): Promise<Outcome> {
    // A renamed tool answers to both of its names.
    const key = canonicalJson([portableToolNames([name])(name), input]);
    const run = async (stop: AbortSignal): Promise<Outcome> =>
      caller.call(await opening, { name, input, key }, stop);
    return openCalls.answer({ name, key, signal, run });
  }

  /** A cancelled request gets no answer, so it must use up no news. */
  const withNews = (outcome: Outcome, signal: AbortSignal): Outcome =>
    signal.aborted ? outcome : withNotes(outcome, openCalls.takeNews());

  return stableTools ? stableService() : directService();

  function directService(): ToolService {
    /** As last listed, which is what the client checks against, even once the page has changed or withdrawn a tool. */
    const outputSchemas = new Map<string, Tool["outputSchema"]>();
    return {
      async list() {
        const { tools } = await (await opening).view();
        const bridged = bridgeTools(tools);
        for (const tool of tools.filter((one) => !bridged.some(({ page }) => page === one))) {
          log(`The tool ${tool.name} is left out: MCP needs an input schema that describes an object.`);
        }
        for (const { listed } of bridged) outputSchemas.set(listed.name, listed.outputSchema);
        return bridged.map(({ listed }) => listed);
      },
      async call(name, input, signal) {
        return toMcpResult(withNews(await callPage(name, input, signal), signal), outputSchemas.get(name));
      },
    };
  }

  function stableService(): ToolService {
    const known = new KnownTools();
    let opened: Tab | undefined;
    void Promise.allSettled([opening.then((tab) => (opened = tab))]);

    async function answer(name: string, input: JsonObject, signal: AbortSignal): Promise<Outcome> {
      if (name === LIST) {
        const tab = await opening;
        const { tools, document } = await tab.view();
        return document ? known.list(tools) : outOfScope(tab);
      }
      const call = name === CALL ? readCall(input) : `The tools here are ${LIST} and ${CALL}.`;
      if (typeof call === "string") return failure(call);
      const outcome = await callPage(call.name, call.input, signal);
      return opened && !signal.aborted ? withNotes(outcome, known.changes(opened.tools)) : outcome;
    }

    return {
      list: async () => STABLE_TOOLS,
      call: async (name, input, signal) => toMcpResult(withNews(await answer(name, input, signal), signal)),
    };
  }
}
