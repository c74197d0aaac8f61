"use client";

import { useEffect, useRef, useState } from "react";
import { confirm } from "../core/confirm";
import type { Tool } from "../core/define-tool";
import type { Failure, Result } from "../core/result";
import { useRunner } from "./use-runner";

export interface ToolButton<Outcome extends Result> {
  run: (input?: object) => Promise<Outcome | Failure>;
  isPending: boolean;
  /** How the latest run failed. Saying no in the dialog is no failure. */
  failure?: Failure;
}

/** Runs a tool by hand, with or without WebMCP, so that a person gets the same checks and the same dialog. */
export function useToolButton<Outcome extends Result>(tool: Tool<undefined, Outcome>): ToolButton<Outcome>;
export function useToolButton<Context, Outcome extends Result>(
  tool: Tool<Context, Outcome>,
  options: { context: Context },
): ToolButton<Outcome>;
export function useToolButton(tool: Tool<never>, options?: { context: unknown }): ToolButton<Result> {
  const runTool = useRunner(tool, options?.context);
  // Not a transition: React would hold back every other one, a tool's included, while the dialog is open.
  const [pending, setPending] = useState(0);
  const [failure, setFailure] = useState<Failure>();

  // A question goes away with the button that raised it.
  const mounted = useRef<AbortSignal>(undefined);
  useEffect(() => {
    const lifetime = new AbortController();
    mounted.current = lifetime.signal;
    return () => lifetime.abort();
  }, []);

  async function run(input?: object): Promise<Result> {
    setPending((count) => count + 1);
    setFailure(undefined);
    // The caller may be an effect, within which React cannot draw.
    await Promise.resolve();
    const result = await runTool(input, { confirm: (request) => confirm(request, mounted.current) });
    setPending((count) => count - 1);
    if (!result.ok && result.code !== "declined") setFailure(result);
    return result;
  }
  return { run, isPending: pending > 0, failure };
}
