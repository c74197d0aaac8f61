"use client";

import { createContext, useCallback, useState, type ReactNode } from "react";

interface Announcement {
  text: string;
  /** For screen readers alone, where the page already says it and a toast would cover something. */
  unseen?: boolean;
}

export const Announce = createContext<(announcement: Announcement) => void>(() => {});

/** One live region for the site. It outlives the forms, whose last act is often to leave the page. */
export function Announcer({ children }: { children: ReactNode }): ReactNode {
  const [latest, setLatest] = useState<Announcement & { count: number }>({
    text: "",
    unseen: true,
    count: 0,
  });
  const announce = useCallback(
    (next: Announcement) => setLatest(({ count }) => ({ ...next, count: count + 1 })),
    [],
  );
  return (
    <Announce value={announce}>
      {children}
      <output aria-label="Announcements" className="toast-area">
        {/* A new element each time, so that the same words are read out again. */}
        <span key={latest.count} className={latest.unseen ? "sr-only" : "toast"}>
          {latest.text}
        </span>
      </output>
    </Announce>
  );
}
