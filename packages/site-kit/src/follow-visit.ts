"use client";

import { useEffect } from "react";
import { discardAllDrafts } from "./drafts.ts";

/** Any message drops the site's other pages from the back/forward cache, so each visit is announced only once. */
function isNews(visit: string): boolean {
  try {
    if ((localStorage.getItem("visit") ?? "") === visit) return false;
    localStorage.setItem("visit", visit);
  } catch {
    // Storage is blocked, so there is no telling what the other tabs know.
  }
  return true;
}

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
    if (isNews(visit)) tabs.postMessage(visit);
    return () => {
      tabs.close();
      discardAllDrafts();
    };
  }, [visit]);
  return null;
}
