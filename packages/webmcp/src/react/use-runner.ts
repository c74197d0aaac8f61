"use client";

import { useLayoutEffect, useMemo, useReducer, useRef } from "react";
import { flushSync } from "react-dom";
import { resultOfControlFlow } from "../core/control-flow";
import type { Tool } from "../core/define-tool";
import type { Result } from "../core/result";
import { failureOfRequest } from "../core/unreachable";
import { sleep } from "../host/model-context";
import { waitForToolsUntil } from "../host/readiness";
import { useCommit } from "./use-commit";

/** Registrations under way. A call waits for them, so that the new state's tools are there when it resolves. */
export const registering = new Set<Promise<unknown>>();

const LONGEST_REDIRECT_MS = 5000;

/** Next.js changes the address as it commits the page that an action redirected to. Nothing else tells of that. */
async function arrivalAt(path: string): Promise<void> {
  const from = location.href;
  const isOnItsWay = path.startsWith("/") && new URL(path, from).href !== from;
  const deadline = Date.now() + (isOnItsWay ? LONGEST_REDIRECT_MS : 0);
  while (location.href === from && Date.now() < deadline) await sleep(10);
}

/** Gives a `run` that never changes, uses the latest render's tool and context, and waits for React. */
export function useRunner<Runnable extends Tool<never>>(tool: Runnable, context: unknown): Runnable["run"] {
  const afterCommit = useCommit();
  const [, render] = useReducer((count: number) => count + 1, 0);
  const latest = useRef({ tool, context });
  useLayoutEffect(() => {
    latest.current = { tool, context };
  }, [tool, context]);

  return useMemo(() => {
    // An agent acts on a result at once. React commits the updates that are waiting together with this one.
    const draw = (): void => flushSync(render);

    function show(update: () => unknown): Promise<void> {
      const shown = afterCommit(update).then(async () => {
        await Promise.all(registering);
      });
      waitForToolsUntil(shown);
      return shown;
    }

    async function recover(thrown: unknown): Promise<Result | undefined> {
      const result = resultOfControlFlow(thrown) ?? failureOfRequest(thrown);
      if (result && "redirectedTo" in result) await arrivalAt(String(result.redirectedTo));
      draw();
      return result;
    }

    return async (input, { signal, confirm } = {}) => {
      const { current } = latest;
      const options = { context: current.context as never, signal, confirm, show, draw, recover };
      const result = await current.tool.run(input, options);
      if (registering.size > 0) await Promise.all(registering);
      return result;
    };
  }, [afterCommit]);
}
