import { setTimeout as delay } from "node:timers/promises";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { isUntrusted } from "./mcp-tool.ts";
import type { Reply } from "./page-link.ts";
import type { RemoteDocument } from "./remote-document.ts";
import { message, pageText, parseJson, toolResult } from "./result.ts";
import type { Tab } from "./tab.ts";

/** More than a client is shown, so that a long result still parses and its `ok` can be read. */
const MAX_TRANSFER_LENGTH = 2_000_000;
/** A form that answers 204 or targets another window loads no page here. */
const NAVIGATION_MS = 10_000;

let lastCallId = 0;

/** Runs a page tool once. It never retries, since the tool may already have had its effect. */
export async function callTool(
  tab: Tab,
  name: string,
  input: object,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const { tools, document } = await tab.view();
  if (!document)
    return message(`No tools are served: the tab is not showing a working page at ${tab.start.href}.`, true);
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) {
    const names = tools.map((other) => other.name).join(", ") || "none";
    return message(pageText(`The page has no tool named ${name} now. Its tools: ${names}.`, false), true);
  }
  signal.throwIfAborted();

  const nextPage = Promise.withResolvers<boolean>();
  const onNextPage = (): void => nextPage.resolve(true);
  tab.page.once("domcontentloaded", onNextPage);
  try {
    const reply = await execute(document, name, input, signal);
    if (!reply) {
      return message(
        "The page went away before the tool answered. Check whether it took effect before calling it again.",
        true,
      );
    }
    if ("error" in reply) return message(pageText(reply.error, isUntrusted(tool)), true);
    if (reply.text !== null) return toolResult(reply.text, isUntrusted(tool));
    const loaded = await Promise.race([nextPage.promise, delay(NAVIGATION_MS, false, { ref: false })]);
    return loaded
      ? await readNextPage(tab)
      : message("The form was submitted. No new page has loaded in this tab.", false);
  } finally {
    tab.page.off("domcontentloaded", onNextPage);
    // The client hears of the new state's tools before it gets the result.
    await tab.refresh();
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
async function readNextPage(tab: Tab): Promise<CallToolResult> {
  const { document } = await tab.refresh();
  if (!document) return message(`The form was submitted, and the tab left ${tab.start.href}.`, false);
  const blocks = (await document.jsonLd()).map(parseJson).filter((block) => block !== undefined);
  return message(pageText(JSON.stringify(blocks), true), false);
}
