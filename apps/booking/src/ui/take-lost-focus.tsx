"use client";

import { useEffect, useRef, type ReactNode } from "react";

/** For news that removes or disables the control that had the focus. Otherwise Tab would skip past it. */
export function TakeLostFocus({ when = true, children }: { when?: boolean; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (when && document.activeElement?.matches("body, :disabled") && document.hasFocus())
      box.current?.focus();
  }, [when]);
  return (
    <div ref={box} tabIndex={-1} className="outline-none">
      {children}
    </div>
  );
}
