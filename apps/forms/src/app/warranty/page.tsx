import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WarrantyClaim } from "#features/warranty/warranty-claim.tsx";
import { PageFrame } from "#ui/page-frame.tsx";

export const metadata: Metadata = { title: "Warranty claim" };

export default function WarrantyPage(): ReactNode {
  return (
    <PageFrame
      title="Make a warranty claim"
      lead="Four short steps. Each is saved as you go, so you can leave and come back."
    >
      <WarrantyClaim />
    </PageFrame>
  );
}
