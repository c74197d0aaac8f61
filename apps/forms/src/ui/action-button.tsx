"use client";

import type { Result } from "@webmcp-reference/webmcp";
import { useActionState, type ReactNode } from "react";
import { Problem } from "./problem.tsx";

/** A one-button form for the person alone. Having no `toolname`, it is not a tool. */
export function ActionButton({
  action,
  children,
}: {
  action: () => Promise<Result>;
  children: ReactNode;
}): ReactNode {
  const [result, submit] = useActionState(action, null);
  return (
    <form action={submit} className="grid justify-items-start gap-2">
      <button className="link cursor-pointer py-1">{children}</button>
      {result?.ok === false && <Problem failure={result} />}
    </form>
  );
}
