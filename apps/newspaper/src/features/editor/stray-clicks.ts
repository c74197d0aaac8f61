import { useEffect } from "react";

/**
 * The first half of a double-click can remove an item, move one or close a dialog. The second half is
 * ignored if it lands on whatever has come under the pointer since.
 */
export function useIgnoreStrayClicks(): void {
  useEffect(() => {
    let firstTarget: EventTarget | null = null;
    function check(event: MouseEvent): void {
      if (event.detail <= 1) firstTarget = event.target;
      if (event.target === firstTarget) return;
      event.preventDefault();
      event.stopPropagation();
    }
    const listening = new AbortController();
    for (const type of ["mousedown", "click"] as const)
      addEventListener(type, check, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
