"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  /** Ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  isBusy?: boolean;
}

export function Button({ disabled, isBusy, onClick, ...props }: Props): ReactNode {
  const isHydrated = useHydrated();
  return (
    <button
      {...props}
      disabled={disabled || !isHydrated}
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
    />
  );
}
