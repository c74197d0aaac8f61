"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import { modelContext } from "@webmcp-reference/webmcp/dialect";
import type { ReactNode } from "react";
import { CopyButton } from "#features/source/copy-button.tsx";

const FLAG = "chrome://flags/#enable-webmcp-testing";

const MESSAGES = {
  checking: ["Checking this browser…", "This needs JavaScript."],
  native: ["This browser has native WebMCP", "The sites use it directly, and download no polyfill."],
  missing: [
    "This browser has no native WebMCP",
    "Everything here still works, through a polyfill. For the real thing, paste this into Chrome’s address bar, choose Enabled and relaunch:",
  ],
  insecure: [
    "WebMCP is off on this address",
    "Browsers offer it on HTTPS and on localhost only. The sites still work by hand.",
  ],
};

function support(): keyof typeof MESSAGES {
  if (!isSecureContext) return "insecure";
  // The workshop page may have left a polyfill behind, and that must not pass for the browser's own.
  const registerTool: unknown = Reflect.get(modelContext() ?? {}, "registerTool");
  return String(registerTool).includes("[native code]") ? "native" : "missing";
}

export function BrowserStatus(): ReactNode {
  const status = useHydrated() ? support() : "checking";
  const [title, advice] = MESSAGES[status];
  return (
    <aside aria-label="This browser" className="min-w-0 rounded-2xl border border-white/15 bg-night/70 p-6">
      <h2 className="flex items-baseline gap-3 text-xl">
        <span
          className={`size-3 shrink-0 rounded-full ${status === "native" ? "bg-lime" : "bg-amber-400"}`}
        />
        {title}
      </h2>
      <p className="mt-2 text-haze">{advice}</p>
      {status === "missing" && (
        <div className="mt-4 flex items-center justify-between rounded-lg bg-dusk py-1.5 pr-1.5 pl-3">
          <code className="font-mono text-xs wrap-anywhere">{FLAG}</code>
          <CopyButton text={FLAG} what="the flag's address" />
        </div>
      )}
    </aside>
  );
}
