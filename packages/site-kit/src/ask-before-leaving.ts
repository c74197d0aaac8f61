import { useEffect } from "react";

/** For what lives in this page alone. The browser words the question, and asks only after a click or a key. */
export function useAskBeforeLeaving(hasSomethingToLose: boolean): void {
  useEffect(() => {
    if (!hasSomethingToLose) return undefined;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasSomethingToLose]);
}
