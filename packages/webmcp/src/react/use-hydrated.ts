"use client";

import { useSyncExternalStore } from "react";

const neverChanges = () => (): void => undefined;

/** False in the server's HTML. A control that needs a handler can stay disabled until then, so no click is lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
