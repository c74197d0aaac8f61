import type { ReactNode } from "react";
import { Polyfill } from "@/webmcp";
import { EarlyTools } from "@/webmcp/next";
import "@/webmcp/confirm.css";

// Move this into the root layout once other pages have tools.
export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <EarlyTools>
      <Polyfill />
      {children}
    </EarlyTools>
  );
}
