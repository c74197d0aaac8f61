// For code that plays the agent from inside its own page.
import { retryInBusyFrames } from "./busy-frames";
import { sleep } from "./model-context";
import { createPageAgent, type ListedTool } from "./page-agent";
import { modelContextReady } from "./polyfill";

// No event says that a navigation came to nothing, as a download does, hence the time limit.
const LONGEST_NAVIGATION_MS = 10_000;
let leavingUntil = 0;

function trackLeaving(event: Event): void {
  if (event.type === "beforeunload") leavingUntil = Date.now() + LONGEST_NAVIGATION_MS;
  else if (event instanceof PageTransitionEvent && event.persisted) leavingUntil = 0;
}

/** Chromium 156 crashes, with all its tabs, if a document calls `getTools` just as the next takes its place. */
async function waitOutNavigation(): Promise<void> {
  for (const type of ["beforeunload", "pageshow"]) addEventListener(type, trackLeaving);
  const isLeaving = (): boolean => Date.now() < leavingUntil;
  while (isLeaving()) await sleep(100);
}

/** While the page is being left, it waits. */
export async function listTools(fromOrigins?: string[]): Promise<ListedTool[]> {
  if (!(await modelContextReady())) return [];
  await waitOutNavigation();
  return retryInBusyFrames(() => createPageAgent().list(fromOrigins));
}

/** Gives the tool's result, or null when a form navigated. It never retries: the tool may have run. */
export async function callTool(tool: ListedTool, input: object, signal?: AbortSignal): Promise<unknown> {
  const text = await createPageAgent().call(tool, input, signal);
  try {
    return text === null ? null : JSON.parse(text);
  } catch {
    // Chromium gives a string result without its quotes.
    return text;
  }
}
