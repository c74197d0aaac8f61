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
  const isBlank = state.paper === BLANK_PAPER;
  const news = refusal?.state === state ? refusal.error : state.latest?.label;
  // `aria-disabled` lets a button that has just done its last job keep the focus. On a narrow page, only the
  // row with Undo stays in view.
  return (
    <div className="top-0 z-10 contents bg-ink text-newsprint **:border-newsprint/35 **:outline-newsprint @[54rem]:sticky @[54rem]:flex @[54rem]:px-[max(2.5rem,50cqw-37.5rem)] print:hidden">
      <nav
        aria-label="Edit the paper"
        className="flex shrink-0 flex-wrap items-center gap-2 bg-ink px-4 pt-2 @[54rem]:px-0 @[54rem]:pb-2"
      >
        {(["story", "headline", "task"] as const).map((kind) => (
          <button
            key={kind}
            className="button"
            aria-disabled={isFull}
            onClick={() => !isFull && edit({ kind })}
          >
            Add {kind}
          </button>
        ))}
        <button className="button" onClick={() => edit({ kind: "date" })}>
          Set date
        </button>
        <button className="button" aria-disabled={isBlank} onClick={() => !isBlank && void clear()}>
          Clear
        </button>
        <button className="button" onClick={() => window.print()}>
          Print
        </button>
      </nav>
      <section
        aria-label="Latest change"
        className="sticky top-0 z-10 flex flex-1 items-center gap-3 bg-ink px-4 py-2 @[54rem]:pr-0"
      >
        <output className="flex-1 font-sans text-sm/tight text-desk">
          {news}
          {isFull && ". The paper is full"}
        </output>
        <button className="button" aria-disabled={state.history.length === 0} onClick={() => undo(store)}>
          Undo
        </button>
      </section>
    </div>
  );
}
