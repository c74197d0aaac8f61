"use client";

import { useRouter } from "next/navigation";
import { useOnRestore } from "#lib/use-on-restore.ts";

/** A booking may have been moved or cancelled while its page lay in the back/forward cache. */
export function RefreshOnRestore(): null {
  const router = useRouter();
  // Next answers a refresh that fails with a page load, which offline would leave only the browser's error page.
  useOnRestore(() => navigator.onLine && router.refresh());
  return null;
}
