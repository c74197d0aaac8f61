"use client";

import type { ReactNode } from "react";
import { useShop } from "#ui/shop-context.ts";
import { signOut } from "./actions.ts";

export function SignedInAs(): ReactNode {
  const { customer } = useShop();
  return (
    customer && (
      <form action={signOut} className="mt-2 text-muted">
        Signed in as <bdi>{customer.name}</bdi> ({customer.email}).{" "}
        <button className="text-ink underline">Sign out</button>
      </form>
    )
  );
}
