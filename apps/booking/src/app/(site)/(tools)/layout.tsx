import type { ReactNode } from "react";
import { SlotSearchProvider } from "#features/slots/slot-search.tsx";
import { SiteTools } from "#frame/site-tools.tsx";

export default function ToolsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <SlotSearchProvider>
      <SiteTools />
      {children}
    </SlotSearchProvider>
  );
}
