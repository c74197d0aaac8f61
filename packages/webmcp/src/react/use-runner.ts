"use client";

import { useCallback, useLayoutEffect, useReducer, useRef } from "react";
import { flushSync } from "react-dom";
import type { Call, Tool } from "../core/define-tool";
import { waitForToolsUntil } from "../host/readiness";
import { useCommit } from "./use-commit";

/** Registrations under way. A call waits for them, so that the new state's tools are there when it resolves. */
export const registering = new Set<Promise<unknown>>();

/** Gives a `run` that never changes, uses the latest render's tool and context, and waits for React. */
export function useRunner<Runnable extends Tool<never>>(tool: Runnable, context: unknown): Runnable["run"] {
  const afterCommit = useCommit();
  const [, render] = useReducer((count: number) => count + 1, 0);
  const latest = useRef({ tool, context });
  useLayoutEffect(() => {
    latest.current = { tool, context };
  });

  return useCallback(
    async (input, call) => {
      const show: Call["show"] = (update) => {
        const shown = afterCommit(update).then(async () => {
          await Promise.all(registering);
        });
        waitForToolsUntil(shown);
        return shown;
      };
      const { current } = latest;
      const result = await current.tool.run(input, { ...call, context: current.context as never, show });
      // An agent acts on a result at once. React commits the updates that are waiting together with this one.
      flushSync(render);
      if (registering.size > 0) await Promise.all(registering);
      return result;
    },
    [afterCommit],
  );
}
