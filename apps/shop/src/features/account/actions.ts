"use server";

import { endVisit, setPrivateCookie } from "@webmcp-reference/site-kit/visitor";
import { email, fail, parseInput, text, type Failure, type Result } from "@webmcp-reference/webmcp";
import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { RateLimiterMemory } from "rate-limiter-flexible";
import * as z from "zod/mini";
import { SESSION_DAYS, TOKEN_COOKIE, VISITOR_COOKIE } from "#lib/cookies.ts";
import { logIn, logInAsDemo, register } from "#medusa/customers.ts";
import { readSession } from "#medusa/session.ts";
import { DEMO_ACCOUNT } from "./demo-account.ts";
import { readShopper, type Shopper } from "./shopper.ts";

const SignIn = z.object({
  email: email({ description: "The account's address." }),
  password: z.string().check(z.maxLength(200)),
  next: z.optional(z.string().check(z.maxLength(200))),
});
const SignUp = z.extend(SignIn, {
  name: text({ max: 60, description: "Shown on reviews." }),
  password: z.string().check(z.minLength(8), z.maxLength(200)),
});

/** Counted for each account, never for each address: a whole room may share one. */
const attempts = new RateLimiterMemory({ points: 10, duration: 5 * 60 });

async function enter(login: Result<{ token: string }>, next = ""): Promise<Failure> {
  if (!login.ok) return login;
  await setPrivateCookie(TOKEN_COOKIE, login.token, SESSION_DAYS);
  // Only a plain path of this site, so that a crafted link cannot send someone elsewhere.
  redirect(/^(\/[\w-]+)+$/.test(next) ? next : "/orders");
}

export async function signIn(raw: unknown): Promise<Failure> {
  const parsed = parseInput(SignIn, raw);
  if (!parsed.ok) return parsed;
  const { input } = parsed;

  // Before the count of attempts: the demo password is public, and a lock would shut everyone out.
  if (input.email === DEMO_ACCOUNT.email && input.password === DEMO_ACCOUNT.password) {
    return enter(await logInAsDemo(await readSession()), input.next);
  }
  if ((await attempts.penalty(input.email)).consumedPoints > attempts.points) {
    return fail("rate_limited", "Too many attempts for this account. Try again in five minutes.");
  }
  const login = await logIn(input);
  if (login.ok) await attempts.delete(input.email);
  return enter(login, input.next);
}

export async function signUp(raw: unknown): Promise<Failure> {
  const parsed = parseInput(SignUp, raw);
  return parsed.ok ? enter(await register(parsed.input), parsed.input.next) : parsed;
}

export async function signOut(): Promise<void> {
  (await cookies()).delete(TOKEN_COOKIE);
  // A new visitor id too, so that the next person at this computer sees neither the cart nor its orders.
  await setPrivateCookie(VISITOR_COOKIE, crypto.randomUUID(), SESSION_DAYS);
  await endVisit("shop");
  redirect("/");
}

export async function reloadShopper(): Promise<Shopper> {
  return readShopper();
}
