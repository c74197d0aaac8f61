"use client";

import { useEffect, useRef, type ReactNode } from "react";

/** For news that removes or disables the control that had the focus. Otherwise Tab would skip past it. */
export function TakeLostFocus({ when = true, children }: { when?: boolean; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (when && document.activeElement?.matches("body, :disabled, [hidden] *") && document.hasFocus())
      box.current?.focus();
  }, [when]);
  return (
    <div ref={box} tabIndex={-1} style={{ outline: "none" }}>
      {children}
    </div>
  );
}
