"use client";

import { listTools, onToolEvents, type ListedTool } from "@webmcp-reference/webmcp/dialect";
import { useEffect, useRef, useState, type ReactNode } from "react";

/** Given a new `visit`, the widget forgets its links to the bookings that were made here. */
export function RepairWidget({ origin, visit }: { origin: string; visit: string | undefined }): ReactNode {
  const [tools, setTools] = useState<ListedTool[]>([]);
  const frame = useRef<HTMLIFrameElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let latest: Promise<ListedTool[]> | undefined;

    async function discover(): Promise<void> {
      // Without `fromOrigins` a frame's tools are left out. With it, this page's own are still included.
      const request = listTools([origin]);
      latest = request;
      const listed = await request;
      if (request === latest && !signal.aborted) setTools(listed.filter((tool) => tool.origin === origin));
    }
    const update = (): void =>
      void discover().catch((cause: unknown) =>
        console.warn("The widget's tools could not be listed.", cause),
      );

    // No `toolchange` fires when a frame navigates away from its tools.
    frame.current?.addEventListener("load", update, { signal });
    void onToolEvents(["toolchange"], update, signal).then(update);
    return () => listening.abort();
  }, [origin]);

  return (
    <div className="grid items-start gap-6 @4xl:grid-cols-[1fr_19rem]">
      <iframe
        ref={frame}
        src={`${origin}/embed${visit ? `?${new URLSearchParams({ visit })}` : ""}`}
        allow="tools"
        title="Book a repair slot"
        className="h-[46rem] max-h-dvh w-full rounded-2xl border border-line bg-white"
      />
      <aside aria-label="The widget's tools" className="card grid gap-4">
        <h2 className="text-xl">What your agent can do here</h2>
        <p className="text-sm text-muted">
          This calendar belongs to <span className="wrap-anywhere">{origin}</span>. It chooses which tools to
          share with this page, and asks you itself before it books.
        </p>
        <p className="text-sm text-muted">
          It lists the bookings that you make here until you hide your tickets on this computer. To keep one,
          follow “Manage this booking” first.
        </p>
        {tools.length === 0 && (
          <p className="note">No tools are shared just now. The calendar works by hand all the same.</p>
        )}
        <ul className="grid gap-3 empty:hidden">
          {tools.map(({ name, title }) => (
            <li key={name}>
              <code className="block font-bold text-plum">{name}</code>
              {title}
            </li>
          ))}
        </ul>
      </aside>
    </div>
  );
}
