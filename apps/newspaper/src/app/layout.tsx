import "@fontsource-variable/libre-franklin";
import "@fontsource-variable/newsreader/wght.css";
import "@fontsource-variable/newsreader/wght-italic.css";
import "@fontsource-variable/playfair-display";
import "@fontsource/unifrakturcook";
import "@webmcp-reference/webmcp/confirm.css";
import "./globals.css";
import { loadPolyfills } from "@webmcp-reference/forms-polyfill/load";
import { Polyfill } from "@webmcp-reference/webmcp";
import { EarlyTools, readSwitches } from "@webmcp-reference/webmcp/next";
import type { Metadata } from "next";
import type { ReactNode } from "react";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="4" fill="#1d1a16"/><path d="M6 7h20v5H6zm0 8h9v10H6zm12 0h8v2h-8zm0 4h8v2h-8zm0 4h8v2h-8z" fill="#f7f2e7"/></svg>`;

export const metadata: Metadata = {
  title: "The Morning Context",
  description: "A personal front page that your own agent fills. Nothing is stored or sent anywhere.",
  icons: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
  referrer: "no-referrer",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  const { originTrialToken } = readSwitches();
  return (
    <html lang="en">
      <body>
        {originTrialToken && <meta httpEquiv="origin-trial" content={originTrialToken} />}
        <Polyfill load={loadPolyfills} />
        <EarlyTools>{children}</EarlyTools>
      </body>
    </html>
  );
}
