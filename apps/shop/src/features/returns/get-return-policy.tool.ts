import { defineTool } from "@webmcp-reference/webmcp";
import { optionalOrderInput } from "#features/orders/schemas.ts";
import type { ShopCall } from "#ui/shop-context.ts";
import { getReturnPolicy } from "./actions.ts";

export const getReturnPolicyTool = defineTool({
  name: "get_return_policy",
  title: "Read the returns policy",
  description:
    "Returns the policy on shipping, canceling and returns. Given an order, it also says whether and until when " +
    "that can be returned. startReturn links to the form that requests a return.",
  input: optionalOrderInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, signal, show }: ShopCall) {
    const result = await getReturnPolicy(raw);
    if (!result.ok) return result;
    signal.throwIfAborted();
    await show(() => context.open(result.order ? `/orders/${result.order}` : "/returns"));
    return result;
  },
});
