"use server";

import { defineAction, fail, type Failure, type Result } from "@webmcp-reference/webmcp";
import { redirect } from "next/navigation";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { thisBrowser } from "#lib/cookies.ts";
import type { Shopper } from "#lib/types.ts";
import { logIn, logInAsDemo, register } from "#medusa/customers.ts";
import { DEMO_ACCOUNT } from "./demo-account.ts";
import { forgetPerson, handOver } from "./hand-over.ts";
import { signInInput, signUpInput } from "./schemas.ts";
import { readShopper } from "./shopper.ts";

/** Counted for each account, never for each address: a whole room may share one. */
const attempts = new RateLimiterMemory({ points: 10, duration: 5 * 60 });

async function enter(login: Result<{ token: string }>, next = ""): Promise<Failure> {
  if (!login.ok) return login;
  const handed = await handOver(login.token);
  if (!handed.ok) return handed;
  // Only a plain path of this site, so that a crafted link cannot send someone elsewhere.
  redirect(/^(\/[\w-]+)+$/.test(next) ? next : "/orders");
}

export const signIn = defineAction(signInInput, async (input): Promise<Failure> => {
  // Before the count of attempts: the demo password is public, and a lock would shut everyone out.
  if (input.email === DEMO_ACCOUNT.email && input.password === DEMO_ACCOUNT.password) {
    return enter(await logInAsDemo(await thisBrowser.keep()), input.next);
  }
  if ((await attempts.penalty(input.email)).consumedPoints > attempts.points) {
    return fail("rate_limited", "Too many attempts for this account. Try again in five minutes.");
  }
  const login = await logIn(input);
  if (login.ok) await attempts.delete(input.email);
  return enter(login, input.next);
});

export const signUp = defineAction(signUpInput, async (input) => enter(await register(input), input.next));

export async function signOut(): Promise<void> {
  await forgetPerson();
  redirect("/");
}

export async function reloadShopper(): Promise<Shopper> {
  return readShopper();
}
