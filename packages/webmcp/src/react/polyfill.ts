"use client";

import { useLayoutEffect } from "react";
import { polyfillWhenMissing, switchOff } from "../host/polyfill";

interface PolyfillProps {
  /** Set it whenever the page is sent with `tools=()`. A polyfill cannot see that header, so it must not load. */
  disabled?: boolean;
  /** Another polyfill than the W3C's, such as one with forms. */
  load?: () => Promise<unknown>;
}

const loadW3c = (): Promise<unknown> => import("@w3c/webmcp-polyfill/auto");

/** Goes in the root layout. It downloads a polyfill only where the API is missing. */
export function Polyfill({ disabled = false, load = loadW3c }: PolyfillProps): null {
  // A layout effect runs before the effects in which tools register, wherever they are in the tree.
  useLayoutEffect(() => {
    if (disabled) switchOff();
    else polyfillWhenMissing(load);
  }, [disabled, load]);
  return null;
}
