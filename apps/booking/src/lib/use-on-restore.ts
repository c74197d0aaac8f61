import { useEffect, useEffectEvent } from "react";

/** A page that comes back from the back/forward cache shows what was true when it left. */
export function useOnRestore(refresh: () => void): void {
  const onPageShow = useEffectEvent((event: PageTransitionEvent) => event.persisted && refresh());
  useEffect(() => {
    const listener = (event: PageTransitionEvent): void => void onPageShow(event);
    addEventListener("pageshow", listener);
    return () => removeEventListener("pageshow", listener);
  }, []);
}
