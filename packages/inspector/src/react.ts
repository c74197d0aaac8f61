"use client";

import { useEffect } from "react";
import { mountInspector, type InspectorOptions } from "./index.ts";

/** Goes in a layout. It renders nothing itself, so it changes neither the server's HTML nor hydration. */
export function Inspector({ journeys, sources, frameSources, remember, visit }: InspectorOptions): null {
  useEffect(
    () => mountInspector({ journeys, sources, frameSources, remember, visit }),
    [journeys, sources, frameSources, remember, visit],
  );
  return null;
}
