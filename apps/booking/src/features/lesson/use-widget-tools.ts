import {
  listTools,
  modelContextReady,
  onToolEvents,
  type ListedTool,
} from "@webmcp-reference/webmcp/dialect";
import { useEffect, useState } from "react";

const RECHECK_MS = 500;

interface Listing {
  tools: ListedTool[];
  /** Why this page cannot list tools at all. */
  obstacle?: string;
}

async function list(widget: string, isAskedFor: boolean): Promise<Listing> {
  if (!(await modelContextReady()))
    return { tools: [], obstacle: "WebMCP is switched off or missing on this page." };
  const tools = await listTools(isAskedFor ? [widget] : []);
  return { tools: tools.filter(({ origin }) => origin === widget) };
}

/** What `getTools` really returns from the widget's origin. */
export function useWidgetTools(widget: string, isAskedFor: boolean): Listing {
  const [listing, setListing] = useState<Listing>({ tools: [] });

  useEffect(() => {
    const stopped = new AbortController();
    const refresh = (): void =>
      void list(widget, isAskedFor)
        .catch((cause: unknown) => ({ tools: [], obstacle: `getTools was refused. ${String(cause)}` }))
        .then((latest) => stopped.signal.aborted || setListing(latest));

    // No toolchange fires when a frame navigates, and the polyfill skips a busy frame, so
    // the event alone is not enough.
    refresh();
    const timer = setInterval(refresh, RECHECK_MS);
    void onToolEvents(["toolchange"], refresh, stopped.signal);
    return () => {
      stopped.abort();
      clearInterval(timer);
    };
  }, [widget, isAskedFor]);

  return listing;
}
