"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { sayBoth, visitorZone } from "./say.ts";

/** The server does not know the visitor's zone, so their own time appears on hydration. */
export function BothTimes({
  start,
  length = "short",
}: {
  start: string | number;
  length?: "short" | "full";
}): ReactNode {
  return sayBoth(start, length, useHydrated() ? visitorZone() : undefined);
}
