import { setTimeout as sleep } from "node:timers/promises";
import type { Host } from "../browser/launch.ts";
import { Tab, withTab } from "../browser/tab.ts";
import { AuditError } from "../errors.ts";
import { type LostTool, type PageFacts, toolsOf } from "../site.ts";

const STEADY_MS = 400;
/** How long after `load` a page that is still busy is watched, once it has tools. */
const BUSY_MS = 2500;

/** Waits until the list of tools has stopped changing. A page that has none is given `patience` milliseconds. */
async function settle(tab: Tab, patience: number): Promise<void> {
  const start = performance.now();
  let [names, steadySince] = ["", start];
  while (!tab.hasCrashed) {
    const frames = await tab.askAll("progress");
    const now = performance.now();
    const current = frames.flatMap((frame) => frame.names).join();
    if (current !== names || tab.timeline.isLoading()) [names, steadySince] = [current, now];
    const isSteady = now - steadySince > STEADY_MS && !frames.some(({ hasTimers }) => hasTimers);
    const isOver = now - start > (names ? BUSY_MS : Math.max(patience, isSteady ? 0 : BUSY_MS));
    if (isOver || (names && isSteady)) return;
    await sleep(80);
  }
}

function findLostTools(host: Host, address: string): Promise<LostTool[]> {
  return withTab(Tab.create(host, true), async (tab) => {
    await tab.open(address);
    await settle(tab, 0);
    return (await tab.askAll("lostTools")).flat();
  });
}

export const readPage = (host: Host, address: string, patience: number): Promise<PageFacts> =>
  withTab(Tab.create(host), (tab) => readIn(tab, host, address, patience));

async function readIn(tab: Tab, host: Host, address: string, patience: number): Promise<PageFacts> {
  const response = await tab.open(address);
  await settle(tab, response?.ok() ? patience : 0);
  const documents = await tab.documents();
  const [top] = documents;
  if (tab.hasCrashed) throw new AuditError(`${address} crashed the browser's tab.`);
  if (!top?.isTop) throw new AuditError(`${address} does not answer: a script keeps it busy.`);
  if (!top.isSecure) {
    throw new AuditError(`${top.url} is not a secure context, so it has no WebMCP. Use HTTPS or localhost.`);
  }

  const tools = toolsOf(top.url, documents);
  if (tools.length === 0 && response && response.status() >= 400) {
    throw new AuditError(`${address} answered with status ${response.status()}.`);
  }
  const usesDeadNames = documents.some(({ deadNames }) => deadNames.length > 0);
  const offered = usesDeadNames ? await findLostTools(host, address) : [];
  const tried = new Set(
    documents.flatMap((one) => [...one.listed, ...one.registrations]).map(({ name }) => name),
  );
  return {
    url: top.url,
    headers: response?.headers() ?? {},
    documents,
    tools,
    lostTools: offered.filter(({ name }) => !tried.has(name)),
    uncaughtErrors: tab.uncaughtErrors,
  };
}
