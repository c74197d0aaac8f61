import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/inter-tight/wght.css";
import "@webmcp-reference/webmcp/confirm.css";
import "./globals.css";
import { loadFormTools, loadPolyfills } from "@webmcp-reference/forms-polyfill/load";
import { FollowVisit } from "@webmcp-reference/site-kit/follow-visit";
import { sourcesOf } from "@webmcp-reference/site-kit/guide";
import { SiteInspector } from "@webmcp-reference/site-kit/site-inspector";
import { currentVisit } from "@webmcp-reference/site-kit/visitor";
import { Polyfill } from "@webmcp-reference/webmcp";
import { currentNonce, EarlyTools, readSwitches } from "@webmcp-reference/webmcp/next";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readShopper } from "#features/account/shopper.ts";
import { setUpJourney } from "#features/journeys/set-up.ts";
import { Footer } from "#frame/footer.tsx";
import { Header } from "#frame/header.tsx";
import { ShopProvider } from "#frame/shop-provider.tsx";
import { ShopTools } from "#frame/shop-tools.tsx";

export const metadata: Metadata = {
  title: { default: "Larch & Spoke", template: "%s · Larch & Spoke" },
  description: "Bikes, parts and gear for wet roads. A demo shop with WebMCP tools.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // This reads cookies, so every page renders per request and gets its CSP nonce.
  const shopper = await readShopper();
  const { disabled } = readSwitches();
  return (
    <html lang="en-US">
      <head>
        {/* Next's own link leaves the page during a navigation, and the browser would ask for /favicon.ico. */}
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
      </head>
      <body>
        <Polyfill load={loadPolyfills} loadForms={loadFormTools} disabled={disabled} />
        <FollowVisit visit={await currentVisit("shop")} />
        <EarlyTools nonce={await currentNonce()} disabled={disabled}>
          <ShopProvider fromServer={shopper}>
            <ShopTools />
            {/* Layouts follow this box and not the window, since an agent's side panel may narrow the page. */}
            <div className="@container flex min-h-dvh flex-col">
              <a href="#main" className="sr-only focus:not-sr-only focus:p-3">
                Skip to the content
              </a>
              <Header />
              <main id="main" tabIndex={-1} className="page grow pt-8 outline-none">
                {children}
              </main>
              <Footer />
            </div>
          </ShopProvider>
        </EarlyTools>
        <SiteInspector
          journeys="/evals.json"
          setUp={setUpJourney}
          sources={sourcesOf("shop")}
          visit={await currentVisit("shop")}
        />
      </body>
    </html>
  );
}
