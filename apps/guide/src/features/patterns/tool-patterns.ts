import { inGroup, type Pattern } from "./pattern.ts";

export const TOOL_PATTERNS: Pattern[] = inGroup("One tool", [
  {
    slug: "descriptions",
    title: "Name and describe a tool for a model",
    problem:
      "A model chooses a tool and fills it in from its name and descriptions alone, and pays for every word on every turn. Name the action and its object, say when to use it, and give each parameter an example.",
    sources: [
      "apps/booking/src/features/slots/find-slots.tool.ts",
      "apps/booking/src/features/slots/schemas.ts",
    ],
    live: {
      site: "booking",
      how: "Open the Inspector’s Tools tab, which shows each tool as an agent gets it.",
    },
    test: ["apps/shop/e2e/site-checks.spec.ts", "every tool keeps to its budgets"],
    rules: ["/registration/name-alphabet", "/registration/description-blank"],
  },
  {
    slug: "validation",
    title: "Validate every input",
    problem:
      "A browser shows your schema to the agent and then checks nothing against it. One schema should give the advertised schema, the run-time check and the type, so that the three cannot drift apart.",
    sources: [
      "apps/newspaper/src/features/paper/add-headline.tool.ts",
      "apps/newspaper/src/features/paper/schemas.ts",
      "packages/webmcp/src/core/define-tool.ts",
    ],
    live: {
      site: "newspaper",
      how: "In the Inspector, call add_headline with any title, and javascript:alert(1) as its url.",
    },
    test: ["apps/newspaper/e2e/tools.spec.ts", "bad links, dates and sizes are refused"],
    rules: ["/execution/input-not-validated", "/execution/takes-object"],
  },
  {
    slug: "errors-as-results",
    title: "Return errors, never throw them",
    problem:
      "A thrown message never reaches the agent, which sees only that something failed. Return a code, a sentence and whatever helps it recover, such as the sizes that are in stock.",
    sources: [
      "apps/shop/src/features/cart/explain-stock.ts",
      "apps/shop/src/features/cart/add-to-cart.tool.ts",
      "packages/webmcp/src/core/result.ts",
    ],
    live: { site: "shop", how: "In the Inspector, play “Recover from a sold-out size”." },
    test: ["apps/shop/e2e/cart.spec.ts", "a refused change says what can be had"],
    rules: ["/execution/failure-reveals-nothing", "/execution/result-is-json-text"],
  },
  {
    slug: "paging",
    title: "Page a long result",
    problem:
      "A browser passes on a result of any size, and the agent then cuts it or drowns in it. Return as many whole items as fit in 1,500 characters, and say how many pages there are.",
    sources: ["apps/shop/src/features/reviews/list-reviews.tool.ts", "packages/webmcp/src/core/paginate.ts"],
    live: {
      site: "shop",
      how: "In the Inspector, call search_products with no input, and then with page 2.",
    },
    test: ["apps/shop/e2e/site-checks.spec.ts", "the whole catalog can be read page by page"],
    rules: ["/execution/result-large"],
  },
  {
    slug: "confirmation",
    title: "Ask before anything consequential",
    problem:
      "The consequential hint is advice to the agent, and the browser runs the tool whatever it says. With askFirst, show the person the server’s figures, and ask again if they change before the commit.",
    sources: [
      "apps/shop/src/features/checkout/place-order.tool.ts",
      "apps/shop/src/features/checkout/actions.ts",
      "packages/webmcp/src/core/ask-first.ts",
      "packages/webmcp/src/core/confirm.ts",
    ],
    live: { site: "shop", how: "In the Inspector, play “Buy a rain jacket”. It stops and waits for you." },
    test: ["apps/shop/e2e/approval.spec.ts", "a changed cart or price voids the approval"],
    rules: ["/execution/hints-do-not-gate", "/execution/slow-call"],
  },
  {
    slug: "cancellation",
    title: "Stop when the caller gives up",
    problem:
      "An agent may abandon a call while your request is still under way. Pass the call’s signal on, so that the work stops and a stale answer never reaches the page.",
    sources: [
      "apps/booking/src/features/slots/find-slots.tool.ts",
      "apps/booking/src/features/slots/fetch-slots.ts",
    ],
    live: {
      site: "booking",
      how: "In the Inspector, play “Move a booking” and press Cancel at its question, which goes away.",
    },
    test: ["apps/booking/e2e/tools.spec.ts", "a cancelled search stops its request"],
    rules: ["/cancellation/signal-aborts", "/cancellation/abort-rejects"],
  },
  {
    slug: "safe-retries",
    title: "Make a retry harmless",
    problem:
      "An agent that gets no answer will try again, and its first attempt may have worked. Store the quote’s key with the change, so that the server knows a repeat by that key and never by equal input.",
    sources: [
      "apps/booking/src/features/bookings/book-actions.ts",
      "packages/webmcp/src/server/define-approval.ts",
    ],
    live: {
      site: "booking",
      how: "In the Inspector, book one exact time twice. The second result says alreadyBooked.",
    },
    test: [
      "apps/booking/e2e/faults.spec.ts",
      "a retry after a lost reply names the booking and makes no second",
    ],
    rules: ["/races/concurrent-calls", "/cancellation/abort-beats-result"],
  },
]);
