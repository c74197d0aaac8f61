"use client";

import { useAskBeforeLeaving } from "@webmcp-reference/site-kit/ask-before-leaving";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { DeskContext } from "#features/editor/desk.ts";
import type { Draft } from "#features/editor/drafts.ts";
import { Editor } from "#features/editor/editor.tsx";
import { useIgnoreStrayClicks } from "#features/editor/stray-clicks.ts";
import { Toolbar } from "#features/editor/toolbar.tsx";
import { PaperInspector } from "#features/journeys/paper-inspector.tsx";
import { usePreloadDateReader } from "#features/paper/date-reader.ts";
import { PaperTools } from "#features/paper/paper-tools.ts";
import { MAX_ITEMS } from "#features/paper/paper.ts";
import { createPaperStore, INITIAL_STATE } from "#features/paper/store.ts";
import { BlankEdition } from "./blank-edition.tsx";
import { Edition } from "./edition.tsx";
import { Masthead } from "./masthead.tsx";

export function Newspaper(): ReactNode {
  const [draft, setDraft] = useState<Draft | null>(null);
  const [desk] = useState(() => ({ store: createPaperStore(), edit: setDraft }));
  const { store } = desk;
  const state = useSyncExternalStore(store.subscribe, store.read, () => INITIAL_STATE);
  const { paper, latest } = state;
  useAskBeforeLeaving(paper.items.length > 0);
  useIgnoreStrayClicks();
  usePreloadDateReader();

  // The reader watches the page follow each change, wherever on the sheet it lands.
  useEffect(() => {
    const changed = document.getElementById(`item-${latest?.itemId}`);
    changed?.scrollIntoView({ block: "nearest" });
    changed?.animate([{ background: "#f3dd9b", boxShadow: "0 0 0 0.4rem #f3dd9b", offset: 0 }], 1500);
  }, [latest]);

  return (
    <DeskContext value={desk}>
      <PaperTools store={store} />
      <PaperInspector store={store} />
      {/* The layout follows the room that the page has, which an open inspector narrows. */}
      <div className="@container">
        <Toolbar state={state} />
        <div className="sheet">
          <Masthead paper={paper} />
          <main tabIndex={-1} className="py-6 outline-none">
            {paper.items.length > 0 ? <Edition items={paper.items} /> : <BlankEdition />}
          </main>
          <footer className="label flex flex-wrap justify-between gap-x-6 border-t border-ink pt-2 text-faded">
            <p>Kept in this tab only. Print it to keep it.</p>
            <p>
              {paper.items.length} of {MAX_ITEMS} items
            </p>
          </footer>
        </div>
      </div>
      {draft && <Editor store={store} draft={draft} onClose={() => setDraft(null)} />}
    </DeskContext>
  );
}
