import { sourcesOf } from "@webmcp-reference/site-kit/guide";
import { SiteInspector } from "@webmcp-reference/site-kit/site-inspector";
import type { ReactNode } from "react";
import { setUpJourney } from "#features/journeys/set-up.ts";
import { SiteNav } from "#frame/site-nav.tsx";
import { CHANGE_RULE, WORKSHOP_ADDRESS } from "#lib/policy.ts";

export default function SiteLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <header className="bg-ink text-white">
        <div className="hazard" />
        <SiteNav />
      </header>
      <main className="flex-1">{children}</main>
      <footer className="column flex flex-wrap justify-between gap-x-8 gap-y-1 py-8 text-sm text-steel">
        <p>{CHANGE_RULE}</p>
        <p>{WORKSHOP_ADDRESS}. A demo: the business and its people are invented.</p>
      </footer>
      <SiteInspector
        journeys="/evals.json"
        setUp={setUpJourney}
        sources={sourcesOf("booking")}
        frameSources={sourcesOf("booking")}
      />
    </>
  );
}
