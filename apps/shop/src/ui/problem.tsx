"use client";

import { forReader } from "@webmcp-reference/site-kit/for-reader";
import type { Failure } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { LABELS } from "#lib/labels.ts";

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function Alert({ children }: { children: string }): ReactNode {
  return (
    <p
      key={children}
      ref={bringIntoView}
      role="alert"
      className="mt-3 basis-full scroll-mb-4 rounded-lg bg-rust/10 px-3 py-2 text-sm font-medium text-rust"
    >
      {children}
    </p>
  );
}

export function Problem({ failure }: { failure?: Failure }): ReactNode {
  return failure && <Alert>{forReader(failure, LABELS)}</Alert>;
}
