"use client";

import { startTransition, useCallback, useEffect, useRef, useState } from "react";

type Waiter = () => void;

/**
 * Gives a function that resolves once React has committed `update` and run the effects.
 * It works because a state change made beside an update commits together with it.
 */
export function useCommit(): (update: () => unknown) => Promise<void> {
  const [committed, setCommitted] = useState<Waiter[]>([]);
  const waiting = useRef<Set<Waiter> | null>(null);

  useEffect(() => {
    const waiters = new Set<Waiter>();
    waiting.current = waiters;
    return () => {
      // The awaited update may be the very one that unmounts this component.
      waiting.current = null;
      for (const resolve of waiters) resolve();
    };
  }, []);

  useEffect(() => {
    for (const resolve of committed) {
      waiting.current?.delete(resolve);
      resolve();
    }
  }, [committed]);

  return useCallback(async (update) => {
    const waiters = waiting.current;
    if (!waiters) {
      await update();
      return;
    }
    let updated: Promise<unknown> | undefined;
    const shown = new Promise<void>((resolve) => {
      waiters.add(resolve);
      startTransition(() => {
        // In a promise, because React would report a throw to the window and not to the caller.
        updated = new Promise((returned) => returned(update()));
        setCommitted((earlier) => [...earlier.filter((one) => waiters.has(one)), resolve]);
      });
    });
    await Promise.all([updated, shown]);
  }, []);
}
