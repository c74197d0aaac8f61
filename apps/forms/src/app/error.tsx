"use client";

import type { ReactNode } from "react";
import { PageFrame } from "#ui/page-frame.tsx";

export default function ErrorPage(): ReactNode {
  return (
    <PageFrame
      title="This page did not load"
      lead="The fault is on our side. Whatever you had already sent is safe."
    >
      <button type="button" className="button" onClick={() => location.reload()}>
        Try again
      </button>
    </PageFrame>
  );
}
