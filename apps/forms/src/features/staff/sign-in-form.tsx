"use client";

import { useActionState, type ReactNode } from "react";
import { Problem } from "#ui/problem.tsx";
import { signIn } from "./actions.ts";

/** Has no `toolname` on purpose: a browser would put the password in the tool's schema. */
export function SignInForm({ demoPassword }: { demoPassword: string | null }): ReactNode {
  const [result, submit, pending] = useActionState(signIn, null);
  return (
    <form action={submit} className="card grid max-w-md gap-5">
      <p>
        Sign in to see the queue. Your agent cannot do this for you, and it gets the staff tools only
        afterward.
      </p>
      <div className="field">
        <label htmlFor="password">Password</label>
        <input id="password" name="password" type="password" autoComplete="current-password" required />
        {demoPassword && (
          <p className="text-sm text-muted">
            This is a demo: type <strong className="text-ink">{demoPassword}</strong>
          </p>
        )}
      </div>
      {result?.ok === false && <Problem failure={result} />}
      <button className="button justify-self-start" aria-disabled={pending}>
        Sign in
      </button>
    </form>
  );
}
