"use client";

import { use, useEffect, useEffectEvent, useMemo } from "react";
import type { Tool } from "../core/define-tool";
import { offerTool } from "../core/offer-tool";
import { modelContext } from "../host/model-context";
import { heldNames } from "../host/register";
import { FirstTools, standInFor } from "./first-tools";
import { registering, useRunner } from "./use-runner";

export interface UseToolOptions {
  /** Offer a tool only while it can succeed. */
  enabled?: boolean;
  /** Other origins in this tab that may see and call the tool. */
  exposedTo?: readonly string[];
}

/** As text, so that only a change that an agent could see registers the tool again. */
function describe(tool: Tool<never>): string | undefined {
  try {
    return JSON.stringify(tool.advertise());
  } catch {
    // `offerTool` meets the same fault, and reports it.
    return undefined;
  }
}

/**
 * Offers `tool` while the component is mounted. Define the tool outside the component and pass what it
 * needs as `context`: a new context reaches the next call without registering again.
 *
 * Tools survive the back/forward cache, so nothing here listens for `pageshow`.
 */
export function useTool(tool: Tool, options?: UseToolOptions): void;
export function useTool<Context>(tool: Tool<Context>, options: UseToolOptions & { context: Context }): void;
export function useTool(tool: Tool<never>, options: UseToolOptions & { context?: unknown } = {}): void {
  const { enabled = true, exposedTo, context } = options;
  const run = useRunner(tool, context);
  const advertised = useMemo(() => enabled && describe(tool), [enabled, tool]);
  if (advertised) use(FirstTools)?.tools.set(tool.name, { advertised, exposedTo });

  const offer = useEffectEvent((signal: AbortSignal) => {
    const { name } = tool;
    const offered = offerTool({ ...tool, run } as Tool, { signal, exposedTo, host: standInFor(name) });
    // No call may wait for an API that is not there, or for a name that only the end of a call frees.
    if (!modelContext() || heldNames.has(name)) return;
    registering.add(offered);
    void offered.then(() => registering.delete(offered));
  });

  const audience = exposedTo?.join();
  useEffect(() => {
    if (!enabled) return undefined;
    const lifetime = new AbortController();
    offer(lifetime.signal);
    return () => lifetime.abort();
  }, [enabled, advertised, audience]);
}
