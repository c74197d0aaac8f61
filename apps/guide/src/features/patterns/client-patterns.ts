import { inGroup, type Pattern } from "./pattern.ts";

export const CLIENT_PATTERNS: Pattern[] = inGroup("Real use", [
  {
    slug: "stale-list",
    title: "List a whole errand from the start",
    problem:
      "Some clients do not list the tools again after a call, so a tool that the call unlocks is “not found”. Offer every step of an errand at once, and have a step that comes too soon name the call that goes first.",
    sources: [
      "apps/shop/src/frame/shop-tools.tsx",
      "apps/shop/src/features/checkout/at-checkout.ts",
      "apps/shop/src/features/checkout/set-delivery.tool.ts",
    ],
    live: { site: "shop", how: "With an empty cart, call set_delivery and start_checkout in the Inspector." },
    test: ["apps/shop/e2e/shopping.spec.ts", "every step of a purchase is listed at once"],
    rules: [],
  },
  {
    slug: "client-gives-up",
    title: "Outlast a client that gives up",
    problem:
      "A client may report a timeout while your dialog is still open, and never cancel the call. Let a second call join the one that waits, and keep the tool listed so that a later one hears what was done.",
    sources: ["apps/shop/src/features/checkout/place-order.tool.ts", "packages/webmcp/src/core/ask-first.ts"],
    live: { site: "shop", how: "In the Inspector, play “Buy a rain jacket”, then call place_order again." },
    test: ["packages/clients/e2e/slow-person.spec.ts", "a client that gave up learns of the one order"],
    rules: ["/execution/slow-call"],
  },
]);
