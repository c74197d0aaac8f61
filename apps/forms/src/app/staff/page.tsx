import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StaffDesk } from "#features/staff/staff-desk.tsx";
import { PageFrame, type SearchParams } from "#ui/page-frame.tsx";

export const metadata: Metadata = { title: "Staff desk" };

export default async function StaffPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  return (
    <PageFrame title="Staff desk">
      <StaffDesk address={await searchParams} />
    </PageFrame>
  );
}
