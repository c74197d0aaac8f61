"use server";

import { defineAction, ok, type Failure, type Result } from "@webmcp-reference/webmcp";
import { redirect } from "next/navigation";
import { resolveProduct } from "#features/catalog/resolve.ts";
import { productInput } from "#features/catalog/schemas.ts";
import { setWished } from "#medusa/customers.ts";
import { readSession } from "#medusa/session.ts";
import { keepGuestWish } from "./guest-wishes.ts";

async function save(said: string, wished: boolean): Promise<Result<{ title: string; wishlist: string[] }>> {
  const resolved = await resolveProduct(said);
  if (!resolved.ok) return resolved;
  const saved = await setWished(await readSession(), resolved.product.id, wished);
  return saved.ok ? ok({ title: resolved.product.title, wishlist: saved.wishlist }) : saved;
}

export const addToWishlist = defineAction(productInput, async ({ product }) => save(product, true));
export const removeFromWishlist = defineAction(productInput, async ({ product }) => save(product, false));

export const wishAsGuest = defineAction(productInput, async ({ product }): Promise<Failure> => {
  const resolved = await resolveProduct(product);
  if (!resolved.ok) return resolved;
  await keepGuestWish(resolved.product.id);
  redirect(`/sign-in?next=/products/${resolved.product.handle}`);
});
