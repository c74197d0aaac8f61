"use server";

import { defineAction, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { startNewCart } from "#medusa/cart.ts";
import { readSession } from "#medusa/session.ts";

/** A new cart, because one that is only emptied would keep its codes and its address. Orders stay. */
export const setUpJourney = defineAction(z.object({}), async () => {
  const started = await startNewCart(await readSession());
  return started.ok ? ok({}) : started;
});
