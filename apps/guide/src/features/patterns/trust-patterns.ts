import { inGroup, type Pattern } from "./pattern.ts";

export const TRUST_PATTERNS: Pattern[] = inGroup("Trust", [
  {
    slug: "hints",
    title: "Set every hint truthfully",
    problem:
      "An agent goes by the hints when it decides whether to ask the person, and no browser checks them. Decide all three for each tool, and mark it read-only only if it stores nothing.",
    sources: [
      "apps/booking/src/features/bookings/list-my-bookings.tool.ts",
      "apps/booking/src/features/bookings/cancel-booking.tool.ts",
    ],
    live: { site: "booking", how: "In the Inspector, compare the hints of find_slots and book_appointment." },
    test: ["apps/booking/e2e/site-checks.spec.ts", "the tools keep to their budgets, carry true hints"],
    rules: ["/discovery/annotations-default", "/discovery/annotations-unknown-dropped"],
  },
  {
    slug: "untrusted-content",
    title: "Mark what strangers wrote",
    problem:
      "A review can hold instructions aimed at the agent that reads it. Set the untrusted hint, keep such text in fields of its own, and remove the characters that hide words from people.",
    sources: ["apps/shop/src/features/reviews/list-reviews.tool.ts", "packages/webmcp/src/core/sanitize.ts"],
    live: { site: "shop", how: "In the Inspector, play “Read a review that gives orders”." },
    test: ["apps/shop/e2e/shopping.spec.ts", "the page follows an agent that browses"],
    rules: ["/discovery/annotations-independent", "/execution/result-not-validated"],
  },
  {
    slug: "least-data",
    title: "Ask for no more than you need",
    problem:
      "An agent fills every argument that you offer from what it knows of its person. Ask only for what the step needs, take identity from the session, and keep passwords out of every tool.",
    sources: [
      "apps/booking/src/features/bookings/list-my-bookings.tool.ts",
      "apps/booking/src/features/bookings/schemas.ts",
      "apps/forms/src/features/staff/sign-in-form.tsx",
    ],
    live: {
      site: "forms",
      path: "/staff",
      how: "The Inspector lists no sign-in tool. Sign in by hand, and the staff tools come.",
    },
    test: ["apps/forms/e2e/tickets.spec.ts", "staff tools come at sign-in and go at sign-out"],
    rules: ["/declarative/schema-text-types"],
  },
  {
    slug: "server-checks",
    title: "Check again on the server",
    problem:
      "A tool runs in the visitor’s browser, so anyone can skip it and post to the action behind it. defineAction checks the same schema, and the action learns who is asking from the cookie alone.",
    sources: ["apps/shop/src/features/orders/actions.ts", "apps/shop/src/medusa/session.ts"],
    live: {
      site: "shop",
      path: "/sign-up",
      how: "Sign up, then call cancel_order for order 4, which is someone else’s.",
    },
    test: ["apps/shop/e2e/actions.spec.ts", "nobody reads, cancels or approves what is someone else's"],
    rules: ["/execution/input-not-validated"],
  },
  {
    slug: "cross-origin",
    title: "Lend tools to another origin",
    problem:
      "A framed widget’s tools reach its host only when the host delegates, the widget exposes and the caller asks. The host can then read every result, so expose little, and confirm inside the frame.",
    sources: [
      "apps/booking/src/features/embed/widget.tsx",
      "apps/booking/src/features/embed/origins.ts",
      "apps/forms/src/features/repair/repair-widget.tsx",
      "apps/forms/src/proxy.ts",
    ],
    live: { site: "booking", path: "/cross-origin", how: "Switch each of the three conditions off and on." },
    test: ["apps/booking/e2e/cross-origin.spec.ts", "an origin that is not listed cannot frame the widget"],
    rules: [
      "/exposure/exposed-and-requested",
      "/policy/allow-delegates",
      "/policy/header-self-blocks-delegation",
    ],
  },
  {
    slug: "kill-switch",
    title: "Keep a kill switch",
    problem:
      "An operator must be able to turn every tool off without a new build. One header does that for the browser, but a polyfill cannot see it and so must not load.",
    sources: [
      "packages/webmcp/next/switches.ts",
      "packages/webmcp/next/proxy.ts",
      "packages/webmcp/src/react/polyfill.ts",
    ],
    live: {
      site: "shop",
      how: "Start with WEBMCP_DISABLED=1 npm start. The tools are gone, and the shop still works.",
    },
    test: ["apps/shop/e2e/by-hand.spec.ts", "with WebMCP switched off there are no tools"],
    rules: ["/policy/header-denies-register", "/policy/header-keeps-getter"],
  },
]);
