"use client";

import type { ReactNode } from "react";
import { Problem } from "#ui/problem.tsx";
import { usePlainForm } from "#ui/use-plain-form.ts";
import { signIn } from "./actions.ts";

/** Has no `toolname` on purpose: a browser would put the password in the tool's schema. */
export function SignInForm({ demoPassword }: { demoPassword: string | null }): ReactNode {
  const { formProps, failure, isPending } = usePlainForm(signIn);
  return (
    <form {...formProps} className="card grid max-w-md gap-5">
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
      {failure && <Problem failure={failure} />}
      <button className="button justify-self-start" aria-disabled={isPending}>
        Sign in
      </button>
    </form>
  );
}
