import type { ReactNode } from "react";
import { SlotSearchProvider } from "#features/slots/slot-search.tsx";
import { RefreshOnRestore } from "#frame/refresh-on-restore.tsx";
import { SiteTools } from "#frame/site-tools.tsx";

export default function ToolsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <SlotSearchProvider>
      <SiteTools />
      <RefreshOnRestore />
      {children}
    </SlotSearchProvider>
  );
}
