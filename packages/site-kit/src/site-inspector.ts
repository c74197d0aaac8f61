"use client";

import type { InspectorOptions } from "@webmcp-reference/inspector";
import { Inspector } from "@webmcp-reference/inspector/react";
import { orUnreachable, type Result } from "@webmcp-reference/webmcp";
import { createElement, type ReactNode } from "react";
import { discardAllDrafts } from "./drafts.ts";

interface Props extends Omit<InspectorOptions, "setUp"> {
  /** Undoes whatever an earlier journey left, finished or not. It may be a server action. */
  setUp: (nothing: Record<string, never>) => Promise<Result>;
}

const policyHint = "For these sites, add it to WEBMCP_MODEL_ORIGINS and start them again.";

/** The inspector, with what every site does before a journey. */
export function SiteInspector({ setUp, ...options }: Props): ReactNode {
  async function setUpPageAndSite(): Promise<void> {
    const result = await orUnreachable(setUp({}));
    if (!result.ok) throw new Error(result.error);
    discardAllDrafts();
  }
  return createElement(Inspector, { ...options, policyHint, setUp: setUpPageAndSite });
}
