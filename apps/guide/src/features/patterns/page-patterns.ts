import { inGroup, type Pattern } from "./pattern.ts";

export const PAGE_PATTERNS: Pattern[] = inGroup("A living page", [
  {
    slug: "tools-by-state",
    title: "Offer tools by state",
    problem:
      "Every listed tool costs the agent tokens, and one that cannot succeed invites a wrong call. Register a tool that depends on who is signed in, or on the page, only while it makes sense, and have it ready before a call resolves.",
    sources: ["apps/shop/src/frame/shop-tools.tsx", "packages/webmcp/src/react/use-tool.ts"],
    live: {
      site: "shop",
      how: "Open the Inspector, and watch its list as you sign in and then open a product.",
    },
    test: ["apps/shop/e2e/shopping.spec.ts", "the wishlist's tool comes with signing in"],
    rules: ["/registration/abort-removes", "/races/callback-unregisters-itself"],
  },
  {
    slug: "tools-at-load",
    title: "Have the first tools there by load",
    problem:
      "Many clients read a page’s tools once, at load, and React hydrates later. Register stand-ins from the server’s HTML, let an early call wait, and have the hooks take the same registrations over.",
    sources: [
      "apps/newspaper/src/app/layout.tsx",
      "packages/webmcp/next/early-tools.tsx",
      "packages/webmcp/src/react/early-script.ts",
    ],
    live: {
      site: "newspaper",
      how: "View the page’s source. Every tool is in a script at the end of its head.",
    },
    test: ["apps/newspaper/e2e/site.spec.ts", "a call before hydration waits for it"],
    rules: ["/execution/slow-call", "/races/register-abort-register"],
  },
  {
    slug: "fresh-state",
    title: "Read fresh state without registering again",
    problem:
      "A callback that closes over state goes stale, and registering on every render floods the agent with changes. Define the tool once, outside the component, and pass what it needs as context.",
    sources: ["apps/shop/src/features/cart/view-cart.tool.ts", "apps/shop/src/frame/shop-provider.tsx"],
    live: {
      site: "shop",
      path: "/products/bridgetown-u-lock",
      how: "Add this lock to the cart by hand, then call view_cart in the Inspector.",
    },
    test: ["apps/shop/e2e/cart.spec.ts", "a person's edit shows at once"],
    rules: ["/events/toolchange-per-registration", "/races/register-abort-register"],
  },
  {
    slug: "navigation",
    title: "Navigate without losing the result",
    problem:
      "A tool that sets location and then returns loses its result about half the time. Go through the router instead, and resolve once the new page and its tools are there.",
    sources: [
      "apps/shop/src/features/checkout/start-checkout.tool.ts",
      "packages/webmcp/src/react/use-commit.ts",
    ],
    live: { site: "shop", how: "In the Inspector, call get_product with “rain jacket”. The page follows." },
    test: ["packages/webmcp/e2e/use-tool.spec.ts", "the next route's tool is callable"],
    rules: ["/navigation/push-state", "/navigation/script-tool-rejects"],
  },
  {
    slug: "bfcache",
    title: "Come back from the back/forward cache",
    problem:
      "Tools survive the cache, so registering them again on pageshow fails as a duplicate. Leave them alone, and refresh the data instead, because that may have gone stale.",
    sources: ["apps/shop/src/frame/shop-provider.tsx"],
    live: {
      site: "shop",
      how: "Go to another site, add to the cart in a second tab, and press Back in the first.",
    },
    test: ["apps/shop/e2e/cart.spec.ts", "after a back/forward cache restore"],
    rules: ["/bfcache/tools-survive", "/bfcache/name-still-taken"],
  },
  {
    slug: "polyfill",
    title: "Run on old, new and missing APIs",
    problem:
      "The API has changed between browser versions, and most browsers lack it. Keep every difference in one folder, and download a polyfill only where one is needed.",
    sources: [
      "packages/webmcp/src/react/polyfill.ts",
      "packages/webmcp/src/host/model-context.ts",
      "packages/webmcp/src/host/register.ts",
    ],
    live: {
      site: "newspaper",
      how: "The top of the Inspector says whether this page is native or polyfilled.",
    },
    test: ["apps/newspaper/e2e/site.spec.ts", "the polyfill is downloaded only where the API is missing"],
    rules: ["/surface/on-document", "/registration/returns-promise", "/execution/takes-object"],
  },
]);
