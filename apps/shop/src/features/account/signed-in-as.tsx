"use client";

import { orUnreachable } from "@webmcp-reference/webmcp";
import { startTransition, useActionState, type ReactNode, type SubmitEvent } from "react";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { signOut } from "./actions.ts";

export function SignedInAs(): ReactNode {
  const { customer } = useShop();
  const [failure, send] = useActionState(
    async () => (await orUnreachable(signOut())) ?? undefined,
    undefined,
  );

  // `action` serves a page with no JavaScript. With it, a lost request would replace the page with an error.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    startTransition(send);
  }

  return (
    customer && (
      <form action={signOut} onSubmit={submit} className="mt-2 wrap-anywhere text-muted">
        Signed in as <bdi>{customer.name}</bdi> ({customer.email}).{" "}
        <button className="text-ink underline">Sign out</button>
        <Problem failure={failure} />
      </form>
    )
  );
}
