import "@fontsource-variable/bricolage-grotesque";
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StartProgress } from "#features/progress/start-progress.tsx";
import { Footer, Header } from "#frame/frame.tsx";

export const metadata: Metadata = {
  title: { default: "The WebMCP reference", template: "%s · The WebMCP reference" },
  description: "Four working sites, the patterns behind them, and how each browser conforms.",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        {/* Next's own link leaves the page during a navigation, and the browser would ask for /favicon.ico. */}
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
      </head>
      <body>
        <Header />
        <StartProgress />
        <main className="flex-1">{children}</main>
        <Footer />
      </body>
    </html>
  );
}
