import { page, sleep } from "./model-context";

/** The W3C polyfill gives other frames 500 ms to answer, and reports a busy one as a refusal. */
export async function retryInBusyFrames<Value>(attempt: () => Value, triesLeft = 3): Promise<Awaited<Value>> {
  try {
    return await attempt();
  } catch (error) {
    const mayBeBusy = page.polyfill && parent !== window && /^(NotAllowed|InvalidState)/.test(String(error));
    if (!mayBeBusy || !triesLeft) throw error;
    await sleep(500);
    return retryInBusyFrames(attempt, triesLeft - 1);
  }
}
