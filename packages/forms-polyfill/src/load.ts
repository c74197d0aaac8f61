"use client";

// The directive lets a server component pass these as props.
import { hostWithoutForms } from "./host.ts";

/** For `<Polyfill load={loadPolyfills} />`. */
export const loadPolyfills = (): Promise<unknown> => import("./auto.ts");

/** For `<Polyfill loadForms={loadFormTools} />`. It downloads the layer only for a host that has no forms. */
export async function loadFormTools(): Promise<void> {
  if (hostWithoutForms()) (await import("./index.ts")).installFormTools();
}
