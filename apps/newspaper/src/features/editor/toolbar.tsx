import { confirm } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { clearPaper, undo } from "#features/paper/actions.ts";
import { BLANK_PAPER, MAX_ITEMS } from "#features/paper/paper.ts";
import type { State } from "#features/paper/store.ts";
import { useDesk } from "./desk.ts";

export function Toolbar({ state }: { state: State }): ReactNode {
  const { store, edit } = useDesk();
  const [refusal, setRefusal] = useState<{ state: State; error: string } | null>(null);

  async function clear(): Promise<void> {
    const result = await clearPaper(store, confirm);
    if (!result.ok && result.code === "conflict") setRefusal({ state: store.read(), error: result.error });
  }

  const isFull = state.paper.items.length >= MAX_ITEMS;
  const news = refusal?.state === state ? refusal.error : state.latest?.label;
  return (
    <nav
      aria-label="Edit the paper"
      className="top-0 z-10 bg-ink text-newsprint **:outline-newsprint md:sticky print:hidden"
    >
      <div className="mx-auto flex max-w-7xl flex-wrap items-center gap-x-2 gap-y-1.5 px-4 py-2 *:[button]:border-newsprint/35 sm:px-10">
        {(["story", "headline", "task"] as const).map((kind) => (
          <button key={kind} className="button" disabled={isFull} onClick={() => edit({ kind })}>
            Add {kind}
          </button>
        ))}
        <button className="button" onClick={() => edit({ kind: "date" })}>
          Set date
        </button>
        <output className="order-last min-h-5 basis-full truncate font-sans text-sm text-desk lg:order-none lg:flex-1 lg:px-3">
          {news}
          {isFull && ". The paper is full"}
        </output>
        <button className="button" disabled={state.history.length === 0} onClick={() => undo(store)}>
          Undo
        </button>
        <button className="button" disabled={state.paper === BLANK_PAPER} onClick={() => void clear()}>
          Clear
        </button>
        <button className="button" onClick={() => window.print()}>
          Print
        </button>
      </div>
    </nav>
  );
}
