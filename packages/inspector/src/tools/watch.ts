import { onToolEvents } from "@webmcp-reference/webmcp/dialect";
import type { Model } from "../model.ts";
import { noteOutsideCall } from "./call.ts";
import { readListing } from "./list.ts";

// No `toolchange` fires when a frame goes or a polyfill arrives late, so the list is also read at intervals.
const REREAD_MS = 1000;

export function watchTools(model: Model, signal: AbortSignal): void {
  let isReading = false;
  let isStale = false;
  const refresh = (): void => {
    isStale = true;
    if (!isReading) void read();
  };
  const read = async (): Promise<void> => {
    isReading = true;
    while (isStale && !signal.aborted) {
      isStale = false;
      model.send("toolsListed", await readListing());
    }
    isReading = false;
  };
  const timer = setInterval(refresh, REREAD_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  refresh();

  const onActivated = (event: Event): void => noteOutsideCall(model, String(Reflect.get(event, "toolName")));
  void onToolEvents(["toolchange"], refresh, signal);
  void onToolEvents(["toolactivated"], onActivated, signal);
}
