"use client";

import { useEffect } from "react";
import { discardAllDrafts } from "./drafts.ts";

/**
 * Goes in the layout, with `currentVisit`. When a person signs out, every other tab of the site loads afresh,
 * which leaves nothing of theirs on the page, in a form or in the router's cache.
 */
export function FollowVisit({ visit = "" }: { visit?: string }): null {
  useEffect(() => {
    const tabs = new BroadcastChannel("visit");
    tabs.addEventListener("message", ({ data }) => {
      if (data === visit) return;
      discardAllDrafts();
      location.reload();
    });
    tabs.postMessage(visit);
    return () => {
      tabs.close();
      discardAllDrafts();
    };
  }, [visit]);
  return null;
}
