"use client";

import { useEffect, useEffectEvent } from "react";
import { mountInspector, type InspectorOptions } from "./index.ts";

/** Goes in a layout. It renders nothing itself, so it changes neither the server's HTML nor hydration. */
export function Inspector(options: InspectorOptions): null {
  const { journeys, sources, frameSources, remember, visit, policyHint } = options;
  // A new function must not mount the panel again, which would stop a journey.
  const latestSetUp = useEffectEvent(async () => options.setUp?.());
  const hasSetUp = options.setUp !== undefined;
  useEffect(() => {
    const setUp = hasSetUp ? (): Promise<unknown> => latestSetUp() : undefined;
    return mountInspector({ journeys, setUp, sources, frameSources, remember, visit, policyHint });
  }, [journeys, hasSetUp, sources, frameSources, remember, visit, policyHint]);
  return null;
}
