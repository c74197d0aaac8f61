"use client";

import { orUnreachable, type Failure, type Result } from "@webmcp-reference/webmcp";
import { useActionState, useEffect, useRef, useState, useTransition, type ComponentProps } from "react";

export type PlainAction = (previous: unknown, data: FormData) => Promise<Result>;

interface PlainForm {
  formProps: ComponentProps<"form">;
  failure?: Failure;
  isPending: boolean;
}

/** For a form that is not a tool. A lost request leaves it as it is, where React would show the error page. */
export function usePlainForm(action: PlainAction): PlainForm {
  // Only a post before hydration, or with no JavaScript at all, goes through `postAction`.
  const [posted, postAction] = useActionState(action, null);
  const [result, setResult] = useState(posted);
  const [isPending, startTransition] = useTransition();
  // Signing in or out removes the form that did it, and the focus would be left on nothing.
  const wasSent = useRef(false);
  useEffect(
    () => () => {
      if (wasSent.current && document.activeElement === document.body) document.querySelector("h1")?.focus();
    },
    [],
  );
  return {
    formProps: {
      action: postAction,
      onSubmit(event) {
        event.preventDefault();
        if (isPending) return;
        wasSent.current = true;
        const data = new FormData(event.currentTarget);
        startTransition(async () => setResult(await orUnreachable(action(null, data))));
      },
    },
    failure: result?.ok === false ? result : undefined,
    isPending,
  };
}
