import Link from "next/link";
import type { ReactNode } from "react";
import { BrowserStatus } from "./browser-status.tsx";

export function Hero(): ReactNode {
  return (
    <div className="dark bg-[radial-gradient(60rem_24rem_at_85%_100%,#4636d966,transparent)]">
      <div className="column grid items-center gap-10 pt-10 pb-16 lg:grid-cols-[3fr_2fr]">
        <div>
          <h1 className="text-5xl/[1.02] sm:text-6xl/[1.02]">
            Hand your page’s tools to an agent. <span className="text-lime">Keep the person in charge.</span>
          </h1>
          <p className="mt-5 max-w-xl text-lg/relaxed text-haze">
            With <code className="font-mono text-[0.9em] text-white">document.modelContext</code>, a page
            tells an AI agent what it can do. Here are four sites that do it with care, the code to copy, and
            how far each browser has come.
          </p>
          <Link href="/start/" prefetch={false} className="button mt-7 bg-lime text-night hover:bg-white">
            Add a tool to your app
          </Link>
        </div>
        <BrowserStatus />
      </div>
    </div>
  );
}
