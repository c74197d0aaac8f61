import { inGroup, type Pattern } from "./pattern.ts";

export const REAL_USE_PATTERNS: Pattern[] = inGroup("Real use", [
  {
    slug: "drafts",
    title: "Keep what a person has entered",
    problem:
      "An agent can move the page on while its person is half way through a form. Keep what differs from the form’s starting values under a name, put it back when that form returns, and ask before a page load drops it.",
    sources: [
      "packages/site-kit/src/keep-draft.tsx",
      "packages/site-kit/src/drafts.ts",
      "apps/forms/src/features/requests/request-form.tsx",
    ],
    live: { site: "forms", how: "Start a request, open a help article, and press Back." },
    test: ["apps/shop/e2e/checkout.spec.ts", "the checkout keeps what was typed"],
    rules: ["/navigation/push-state"],
  },
  {
    slug: "hand-over",
    title: "Hand a guest’s things over at sign-in",
    problem:
      "What an agent gathered for a guest should follow them into their account, and never into the next person’s. Merge only from a guest, change the cookies last, and have every tab forget at sign-out.",
    sources: [
      "apps/shop/src/features/account/hand-over.ts",
      "apps/shop/backend/src/lib/hand-over.ts",
      "packages/site-kit/src/follow-visit.ts",
    ],
    live: {
      site: "shop",
      path: "/products/bridgetown-u-lock",
      how: "As a guest, add this lock to the cart and sign up. Sign out and in again: the lock is there.",
    },
    test: ["apps/shop/e2e/hand-over.spec.ts", "an account's cart outlasts a sign-out"],
    rules: [],
  },
  {
    slug: "repeatable-journey",
    title: "Make a journey repeatable",
    problem:
      "A script that starts from whatever the last run left will one day buy two jackets, and say that it passed. Have the site undo its journeys’ leftovers first, and end with a call that checks the state.",
    sources: [
      "apps/booking/src/features/journeys/set-up.ts",
      "packages/site-kit/src/site-inspector.ts",
      "apps/booking/evals.json",
    ],
    live: {
      site: "booking",
      how: "In the Inspector, play “Move a booking”. Press Restart once it has booked, and play it again.",
    },
    test: ["apps/shop/e2e/journeys.spec.ts", "a purchase that ends with two jackets fails"],
    rules: [],
  },
]);
