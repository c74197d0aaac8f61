import { setTimeout as delay } from "node:timers/promises";
import { type JsonObject, parseJson } from "./json.ts";
import { bridgeTools, isUntrusted } from "./mcp-tool.ts";
import type { PageTool, Reply } from "./page-link.ts";
import type { RemoteDocument } from "./remote-document.ts";
import { type Outcome, failure, pageText, success, toolOutcome, withNotes } from "./result.ts";
import type { Tab } from "./tab.ts";

/** More than a client is shown, so that a long result still parses and its `ok` can be read. */
const MAX_TRANSFER_LENGTH = 2_000_000;
/** A form that answers 204 or targets another window loads no page here. */
const NAVIGATION_MS = 10_000;

let lastCallId = 0;

interface Call {
  /** As listed, or as the page has it. */
  name: string;
  input: JsonObject;
  /** The same for a call and its retry. */
  key: string;
}

export const outOfScope = (tab: Tab): Outcome =>
  failure(`No tools are served: the tab is not showing a working page at ${tab.start.href}.`);

export class PageCaller {
  /** By tool. A client may have stopped listening without a word, and a tool may remove itself when it is done. */
  readonly #lastCalls = new Map<string, { key: string; outcome: Outcome }>();

  async call(tab: Tab, { name, input, key }: Call, signal: AbortSignal): Promise<Outcome> {
    const { tools, document } = await tab.view();
    if (!document) return outOfScope(tab);
    const bridged = bridgeTools(tools);
    const tool = bridged.find(({ listed, page }) => listed.name === name || page.name === name);
    if (tool) {
      const outcome = await runTool(tab, document, tool.page, tool.toPage(input), signal);
      this.#lastCalls.set(tool.listed.name, { key, outcome });
      return outcome;
    }

    const names = bridged.map(({ listed }) => listed.name).join(", ") || "none";
    const missing = failure(pageText(`The page has no tool named ${name} now. Its tools: ${names}.`, false));
    const last = [...this.#lastCalls.values()].find((call) => call.key === key);
    if (!last || last.outcome.isError) return missing;
    return withNotes(missing, [
      `Your last call of it with this input succeeded. Its result: ${last.outcome.text}`,
    ]);
  }
}

/** Runs a page tool once. It never retries, since the tool may already have had its effect. */
async function runTool(
  tab: Tab,
  document: RemoteDocument,
  tool: PageTool,
  input: object,
  signal: AbortSignal,
): Promise<Outcome> {
  signal.throwIfAborted();

  const nextPage = Promise.withResolvers<boolean>();
  const onNextPage = (): void => nextPage.resolve(true);
  tab.page.once("domcontentloaded", onNextPage);
  try {
    const reply = await execute(document, tool.name, input, signal);
    if (!reply) {
      return failure(
        "The page went away before the tool answered. Check whether it took effect before calling it again.",
      );
    }
    if ("error" in reply) return failure(pageText(reply.error, isUntrusted(tool)));
    if (reply.text !== null) return toolOutcome(reply.text, isUntrusted(tool));
    const loaded = await Promise.race([nextPage.promise, delay(NAVIGATION_MS, false, { ref: false })]);
    return loaded
      ? await readNextPage(tab)
      : success("The form was submitted. No new page has loaded in this tab.");
  } finally {
    tab.page.off("domcontentloaded", onNextPage);
    // The client hears of the new state's tools before it gets the result.
    await tab.view();
  }
}

/** Gives undefined if the document went away first. */
async function execute(
  document: RemoteDocument,
  name: string,
  input: object,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  const id = ++lastCallId;
  // If this fails the document is gone, and the call with it.
  const cancel = (): void => void Promise.allSettled([document.ask("cancel", id)]);
  signal.addEventListener("abort", cancel);
  const [call] = await Promise.allSettled([document.ask("call", id, name, input, MAX_TRANSFER_LENGTH)]);
  signal.removeEventListener("abort", cancel);
  return call.status === "fulfilled" ? call.value : undefined;
}

/** A form that navigates answers with the next page's JSON-LD, as it does for Chromium's own agent. */
async function readNextPage(tab: Tab): Promise<Outcome> {
  const { document } = await tab.refresh();
  if (!document) return success(`The form was submitted, and the tab left ${tab.start.href}.`);
  const blocks = (await document.jsonLd()).map(parseJson).filter((block) => block !== undefined);
  return success(pageText(JSON.stringify(blocks), true));
}
