"use client";

import { useLayoutEffect } from "react";
import { modelContextReady, polyfillWhenMissing, switchOff } from "../host/polyfill";

interface PolyfillProps {
  /** Set it whenever the page is sent with `tools=()`. A polyfill cannot see that header, so it must not load. */
  disabled?: boolean;
  /** Another polyfill than the W3C's, such as one with forms. */
  load?: () => Promise<unknown>;
  /** Runs once the page has the API, to offer its forms to a host that knows only script tools. */
  loadForms?: () => Promise<unknown>;
}

const loadW3c = (): Promise<unknown> => import("@w3c/webmcp-polyfill/auto");

/** Goes in the root layout. It downloads a polyfill only where the API is missing. */
export function Polyfill({ disabled = false, load = loadW3c, loadForms }: PolyfillProps): null {
  // A layout effect runs before the effects in which tools register, wherever they are in the tree.
  useLayoutEffect(() => {
    if (disabled) return switchOff();
    polyfillWhenMissing(load);
    modelContextReady()
      .then((api) => api && loadForms?.())
      .catch((cause: unknown) => console.error("The forms polyfill did not load.", cause));
  }, [disabled, load, loadForms]);
  return null;
}
