"use client";

import { orUnreachable, type Failure } from "@webmcp-reference/webmcp";
import { useSearchParams } from "next/navigation";
import { startTransition, useActionState, type ReactNode, type SubmitEvent } from "react";
import { Button } from "#ui/button.tsx";
import { Field } from "#ui/field.tsx";
import { Link } from "#ui/link.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { signIn, signUp } from "./actions.ts";
import { DEMO_ACCOUNT } from "./demo-account.ts";

/** Deliberately not a tool: a declarative form would put the password in its schema, for the agent to fill. */
export function AccountForm({ isNew = false }: { isNew?: boolean }): ReactNode {
  const { customer } = useShop();
  const search = useSearchParams();
  const [failure, send, isBusy] = useActionState(
    (_previous: Failure | undefined, login: Record<string, unknown>) => {
      const sent: typeof login = { ...login, next: search.get("next") };
      return orUnreachable(isNew ? signUp(sent) : signIn(sent));
    },
    undefined,
  );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    // With `action` in its place, React would clear the fields after a wrong password.
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    startTransition(() => send(typed));
  }

  return (
    <div className="mx-auto flex max-w-md flex-col gap-6">
      <h1>{isNew ? "Create an account" : "Sign in"}</h1>
      {customer && (
        <p className="text-muted">
          You are signed in as <bdi>{customer.name}</bdi>. Going on to another account signs you out of this
          one.
        </p>
      )}
      <form method="post" onSubmit={submit} className="card flex flex-col gap-4">
        {isNew && <Field name="name" label="Name" autoComplete="name" required failure={failure} />}
        <Field name="email" label="Email" type="email" autoComplete="email" required failure={failure} />
        <Field
          name="password"
          label="Password"
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          required
          failure={failure}
        />
        <Button isBusy={isBusy} className="button">
          {isNew ? "Create account" : "Sign in"}
        </Button>
        {!failure?.fields && <Problem failure={failure} />}
        <Link
          href={`${isNew ? "/sign-in" : "/sign-up"}?${search.toString()}`}
          className="text-center underline"
        >
          {isNew ? "I already have an account" : "Create an account"}
        </Link>
      </form>
      {!isNew && (
        <div className="rounded-2xl bg-sand p-5">
          <p className="mb-3">
            Just looking? Robin has past orders: <b>{DEMO_ACCOUNT.email}</b>, password{" "}
            <b className="whitespace-nowrap">{DEMO_ACCOUNT.password}</b>. This browser gets its own Robin, who
            starts afresh when you sign out.
          </p>
          <Button
            isBusy={isBusy}
            onClick={() => startTransition(() => send(DEMO_ACCOUNT))}
            className="button-quiet"
          >
            Use the demo account
          </Button>
        </div>
      )}
    </div>
  );
}
