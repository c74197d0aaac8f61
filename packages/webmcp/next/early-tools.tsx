"use client";

import { useServerInsertedHTML } from "next/navigation";
import { useState, type ReactNode } from "react";
import { earlyScript } from "../src/react/early-script";
import { FirstTools, type FirstToolList } from "../src/react/first-tools";

interface EarlyToolsProps {
  /** For a Content-Security-Policy that allows scripts by nonce. */
  nonce?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** Goes around the root layout's content. Its tools and forms then exist by `load`, and calls wait for hydration. */
export function EarlyTools({ nonce, disabled, children }: EarlyToolsProps): ReactNode {
  const [list] = useState<FirstToolList>(() => ({ tools: new Map(), forms: new Set() }));
  useServerInsertedHTML(() => {
    // Next calls this on the server alone. Saying so keeps the script's source out of the browser's bundle.
    const script = typeof window === "undefined" && earlyScript(list);
    return script && <script nonce={nonce} dangerouslySetInnerHTML={{ __html: script }} />;
  });
  return <FirstTools value={disabled ? null : list}>{children}</FirstTools>;
}
