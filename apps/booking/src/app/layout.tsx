import "@fontsource-variable/archivo/wdth.css";
import "@fontsource/ibm-plex-mono/latin-400.css";
import "@fontsource/ibm-plex-mono/latin-600.css";
import "@webmcp-reference/webmcp/confirm.css";
import "./site.css";
import { loadPolyfills } from "@webmcp-reference/forms-polyfill/load";
import { Polyfill } from "@webmcp-reference/webmcp";
import { currentNonce, EarlyTools, readSwitches } from "@webmcp-reference/webmcp/next";
import type { Metadata } from "next";
import type { ReactNode } from "react";

export const metadata: Metadata = {
  title: { default: "Book the workshop · Larch & Spoke", template: "%s · Larch & Spoke" },
  description: "Appointments at an invented bicycle workshop, by hand or through WebMCP tools.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // The nonce belongs to the request, so nothing is rendered at build time.
  const nonce = await currentNonce();
  const { disabled } = readSwitches();
  return (
    <html lang="en-US">
      <head>
        {/* Next's own link leaves the page during a navigation, and the browser would ask for /favicon.ico. */}
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
      </head>
      <body className="flex min-h-dvh flex-col bg-paper text-ink">
        <Polyfill load={loadPolyfills} disabled={disabled} />
        <EarlyTools nonce={nonce} disabled={disabled}>
          {children}
        </EarlyTools>
      </body>
    </html>
  );
}
