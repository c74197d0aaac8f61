"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ComponentProps, ReactNode } from "react";

export function Button({ disabled, ...props }: ComponentProps<"button">): ReactNode {
  const isHydrated = useHydrated();
  return <button {...props} disabled={disabled || !isHydrated} />;
}
