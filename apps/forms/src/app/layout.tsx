import "@fontsource-variable/atkinson-hyperlegible-next";
import "@fontsource-variable/literata";
import "./globals.css";
import { loadFormTools, loadPolyfills } from "@webmcp-reference/forms-polyfill/load";
import { FollowVisit } from "@webmcp-reference/site-kit/follow-visit";
import { sourcesOf } from "@webmcp-reference/site-kit/guide";
import { SiteInspector } from "@webmcp-reference/site-kit/site-inspector";
import { currentVisit } from "@webmcp-reference/site-kit/visitor";
import { Polyfill } from "@webmcp-reference/webmcp";
import { currentNonce, EarlyTools, readSwitches } from "@webmcp-reference/webmcp/next";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { setUpJourney } from "#features/journeys/set-up.ts";
import { SiteNav } from "#frame/site-nav.tsx";
import { Announcer } from "#ui/announcer.tsx";

export const metadata: Metadata = {
  title: { default: "Larch & Spoke Support", template: "%s · Larch & Spoke Support" },
  description: "Help articles, support requests and warranty claims for an invented bicycle shop.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // The nonce belongs to the request, so no page is rendered ahead of time.
  const nonce = await currentNonce();
  const { disabled } = readSwitches();
  const visit = await currentVisit("forms");
  return (
    <html lang="en-US">
      <head>
        {/* Next's own link leaves the page during a navigation, and the browser would ask for /favicon.ico. */}
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
      </head>
      <body className="flex min-h-screen flex-col">
        <Polyfill load={loadPolyfills} loadForms={loadFormTools} disabled={disabled} />
        <SiteInspector
          journeys="/evals.json"
          setUp={setUpJourney}
          sources={sourcesOf("forms")}
          frameSources={sourcesOf("booking")}
          visit={visit}
        />
        <FollowVisit visit={visit} />
        <a href="#main" className="button absolute -top-20 left-4 focus:top-4">
          Skip to the content
        </a>
        <EarlyTools nonce={nonce} disabled={disabled}>
          <header className="on-plum">
            <div className="column flex flex-wrap items-center justify-between gap-3 py-5">
              <Link href="/" prefetch={false} className="font-serif text-xl font-semibold">
                Larch &amp; Spoke <span className="font-normal text-amber">Support</span>
              </Link>
              <SiteNav />
            </div>
          </header>
          {/* The key empties this tab's forms when a visit ends. */}
          <Announcer key={visit}>{children}</Announcer>
        </EarlyTools>
        <footer className="column border-t border-line py-8 text-sm text-muted">
          Larch &amp; Spoke, Portland, Oregon, is an invented shop that demonstrates WebMCP. Its people,
          tickets and policies are invented too, and no email is sent.
        </footer>
      </body>
    </html>
  );
}
