import { ok, orUnreachable, type Result } from "@webmcp-reference/webmcp";
import { useEffect } from "react";
import type * as DateReader from "./typed-due.ts";

/** chrono and Temporal are a sixth of the site's script, so the page and its tools start without them. */
export function loadDateReader(): Promise<Result<typeof DateReader>> {
  return orUnreachable(import("./typed-due.ts").then((reader) => ok(reader)));
}

/** Fetches the reader soon after the page has started, so that the paper goes on working offline. */
export function usePreloadDateReader(): void {
  useEffect(() => {
    const timer = setTimeout(() => void loadDateReader(), 1000);
    return () => clearTimeout(timer);
  }, []);
}
