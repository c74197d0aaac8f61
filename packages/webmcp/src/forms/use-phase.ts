"use client";

import { useCallback, useRef, useState } from "react";
import type { Result } from "../core/result";

export type Phase =
  | { name: "idle" }
  /** An agent has filled the form, and waits for the person. */
  | { name: "review" }
  /** The action is running on these `values`. */
  | { name: "sending"; values: string; answer: Promise<Result> }
  /** The page shows the result, but the browser has yet to take it, so the form must stay a tool. */
  | { name: "delivering" };

export const IDLE: Phase = { name: "idle" };

interface PhaseState {
  /** As of this render. */
  phase: Phase;
  /** As of this moment, since a second submit can come before the next render. */
  now: () => Phase;
  moveTo: (phase: Phase) => void;
}

export function usePhase(): PhaseState {
  const [phase, setPhase] = useState(IDLE);
  const latest = useRef(IDLE);
  const moveTo = useCallback((next: Phase) => setPhase((latest.current = next)), []);
  return { phase, now: () => latest.current, moveTo };
}
