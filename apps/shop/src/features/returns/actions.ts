"use server";

import { defineAction, ok, type Result } from "@webmcp-reference/webmcp";
import { optionalOrderInput } from "#features/orders/schemas.ts";
import { getOrder } from "#medusa/orders.ts";
import { readSession } from "#medusa/session.ts";
import { POLICY, returnRequestUrl, returnWindow } from "./policy.ts";

type Answer = Result<{ policy: typeof POLICY; order?: number; startReturn?: string }>;

export const getReturnPolicy = defineAction(optionalOrderInput, async (input): Promise<Answer> => {
  if (!input.order) return ok({ policy: POLICY, startReturn: returnRequestUrl() });
  const found = await getOrder(await readSession(), Number(input.order));
  if (!found.ok) return found;
  const { number, status } = found.order;
  const { canReturn, returnBy } = returnWindow(found.order);
  const startReturn = canReturn ? returnRequestUrl(number) : undefined;
  return ok({ policy: POLICY, order: number, status, canReturn, returnBy, startReturn });
});
