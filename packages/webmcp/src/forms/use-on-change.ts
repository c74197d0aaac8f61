"use client";

import { useEffectEvent, useLayoutEffect, useRef } from "react";

/** Runs `react` in the commit that changes `value`, and not at mount. */
export function useOnChange(value: unknown, react: () => void): void {
  const last = useRef(value);
  const onChange = useEffectEvent(react);
  useLayoutEffect(() => {
    if (last.current !== value) onChange();
    last.current = value;
  }, [value]);
}
