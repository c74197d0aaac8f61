import type { AgentPage } from "@webmcp-reference/agent";
import { outlastNavigation } from "../journeys/step.ts";
import { waitUntil } from "../journeys/wait.ts";
import type { Model } from "../model.ts";
import { makeCall } from "../tools/call.ts";
import { keyOf, readListing, type Listing } from "../tools/list.ts";

// Nothing says that a page has registered all its tools, so a list counts once it has stood still for a while.
const QUIET_MS = { newPage: 400, changed: 100 };
const LONGEST_WAIT_MS = 5000;

/** This document, as the agent sees it. Its calls go in the log. */
export function agentPage(model: Model, by: "agent" | "recording"): AgentPage {
  let listing: Listing | undefined;
  let seen = { url: "", names: "", settlesAt: 0 };

  const hasSettled = async (signal: AbortSignal): Promise<boolean> => {
    listing = await readListing();
    await outlastNavigation({ model, signal });
    const [url, names, now] = [location.href, listing.tools.map(keyOf).join(), performance.now()];
    const isLoading = url !== seen.url || document.readyState !== "complete";
    if (isLoading || names !== seen.names) {
      const quiet = isLoading ? QUIET_MS.newPage : QUIET_MS.changed;
      seen = { url, names, settlesAt: Math.max(seen.settlesAt, now + quiet) };
    }
    return names !== "" && now >= seen.settlesAt;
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
