import type { AgentPage } from "@webmcp-reference/agent";
import { outlastNavigation } from "../journeys/step.ts";
import { waitUntil } from "../journeys/wait.ts";
import type { Model } from "../model.ts";
import { makeCall } from "../tools/call.ts";
import { keyOf, readListing, type Listing } from "../tools/list.ts";

// Nothing says that a page has registered all its tools, so a list counts once it has stood still for a while.
const QUIET_MS = 100;
const NEW_PAGE_MS = 400;
const LONGEST_WAIT_MS = 5000;

/** This document, as the agent sees it. Its calls go in the log. */
export function agentPage(model: Model, by: "agent" | "recording"): AgentPage {
  let listing: Listing | undefined;
  let seen = { url: "", names: "" };
  let arrivedAt = 0;
  let changedAt = 0;

  const hasSettled = async (signal: AbortSignal): Promise<boolean> => {
    listing = await readListing();
    await outlastNavigation({ model, signal });
    const [url, names, now] = [location.href, listing.tools.map(keyOf).join(), performance.now()];
    if (url !== seen.url) arrivedAt = now;
    if (names !== seen.names) changedAt = now;
    seen = { url, names };
    const isLoading = names === "" || document.readyState !== "complete";
    return now - arrivedAt >= (isLoading ? LONGEST_WAIT_MS : NEW_PAGE_MS) && now - changedAt >= QUIET_MS;
  };

  return {
    async look(signal) {
      await outlastNavigation({ model, signal });
      await waitUntil(() => hasSettled(signal), LONGEST_WAIT_MS, signal);
      if (listing?.problem) throw new Error(listing.problem);
      return { url: location.href, tools: listing?.tools ?? [] };
    },

    async call(tool, input, signal) {
      const listed = listing?.tools.find((one) => one === tool);
      if (!listed) throw new Error(`The page no longer offers ${tool.name}.`);
      const { state, result } = await makeCall(model, listed, input, by, signal);
      if (state === "returned") return result;
      // A call that fails as its page goes may have taken effect. The next document counts it as lost.
      await outlastNavigation({ model, signal });
      throw new Error(state === "cancelled" ? "The person cancelled the call." : String(result));
    },
  };
}
