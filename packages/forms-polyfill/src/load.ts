"use client";

/** For `<Polyfill load={loadPolyfills} />`. The directive lets a server component pass it as a prop. */
export const loadPolyfills = (): Promise<unknown> => import("./auto.ts");
