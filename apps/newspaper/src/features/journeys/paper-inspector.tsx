"use client";

import { SiteInspector } from "@webmcp-reference/site-kit/site-inspector";
import { ok, type Result } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { BLANK_PAPER } from "#features/paper/paper.ts";
import type { PaperStore } from "#features/paper/store.ts";

export function PaperInspector({ store }: { store: PaperStore }): ReactNode {
  async function setUp(): Promise<Result> {
    // A change like any other, so that Undo brings the reader's own paper back.
    if (store.read().paper !== BLANK_PAPER) store.commit(BLANK_PAPER, { label: "Cleared for a journey" });
    return ok({});
  }
  const sources = "http://localhost:4100/tools/newspaper/";
  return <SiteInspector journeys="evals.json" setUp={setUp} sources={sources} remember={false} />;
}
