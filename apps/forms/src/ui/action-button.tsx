"use client";

import type { ReactNode } from "react";
import { Problem } from "./problem.tsx";
import { usePlainForm, type PlainAction } from "./use-plain-form.ts";

/** A one-button form for the person alone. Having no `toolname`, it is not a tool. */
export function ActionButton({ action, children }: { action: PlainAction; children: ReactNode }): ReactNode {
  const { formProps, failure } = usePlainForm(action);
  return (
    <form {...formProps} className="grid justify-items-start gap-2">
      <button className="link cursor-pointer py-1">{children}</button>
      {failure && <Problem failure={failure} />}
    </form>
  );
}
