import { inGroup, type Pattern } from "./pattern.ts";

const FEATURES = "apps/forms/src/features";

export const FORM_PATTERNS: Pattern[] = inGroup("Forms", [
  {
    slug: "form-navigates",
    title: "A form that navigates",
    problem:
      "When a form loads a new page, a caller in the old one gets only null. Put the answer in the new page as JSON-LD, which the browser hands to an agent outside the page.",
    sources: [
      `${FEATURES}/help/search-help.tool.ts`,
      `${FEATURES}/help/search-form.tsx`,
      `${FEATURES}/help/search-results.tsx`,
      `${FEATURES}/help/search.ts`,
    ],
    live: { site: "forms", how: "In the Inspector, call search_help with “flat tire”." },
    test: ["apps/forms/e2e/help.spec.ts", "over CDP, its result is the next page's JSON-LD"],
    rules: ["/navigation/form-gives-null", "/devtools/form-json-ld"],
  },
  {
    slug: "form-responds",
    title: "A form that answers in place",
    problem:
      "React runs a form’s action, but the agent is told that the call failed and may repeat it. Prevent the default, call the action yourself, and hand its result to respondWith.",
    sources: [
      `${FEATURES}/tickets/check-ticket-status.tool.ts`,
      `${FEATURES}/tickets/check-form.tsx`,
      "packages/webmcp/src/forms/use-tool-form.ts",
    ],
    live: { site: "forms", how: "Call check_ticket_status with LS-DEM0-2345 and ada@example.com." },
    test: ["apps/forms/e2e/tickets.spec.ts", "a status check answers in place"],
    rules: ["/declarative/respond-with", "/declarative/prevented-without-response"],
  },
  {
    slug: "form-review",
    title: "The agent fills, the person sends",
    problem:
      "A form that waits for the person looks like a hang unless the page says so. Mark the fields that the agent filled, announce the wait, and offer a way to reject it.",
    sources: [
      `${FEATURES}/requests/create-support-request.tool.ts`,
      `${FEATURES}/requests/request-form.tsx`,
      `${FEATURES}/requests/actions.ts`,
      "apps/forms/src/ui/tool-form-view.tsx",
    ],
    live: {
      site: "forms",
      how: "In the Inspector, play “Send a request, add a reply, then close the ticket”.",
    },
    test: ["apps/forms/e2e/requests.spec.ts", "the person sees what the agent filled"],
    rules: ["/declarative/waits-for-person", "/declarative/toolactivated-after-fill"],
  },
  {
    slug: "form-steps",
    title: "A form in several steps",
    problem:
      "Each step is a tool of its own, and going back must lose nothing. Keep the draft on the server, and let the stage that it reports decide which form is offered.",
    sources: [
      `${FEATURES}/warranty/claim-forms.tsx`,
      `${FEATURES}/warranty/claim.ts`,
      `${FEATURES}/warranty/actions.ts`,
    ],
    live: {
      site: "forms",
      path: "/warranty",
      how: "In the Inspector, play “Make a warranty claim in four steps”.",
    },
    test: ["apps/forms/e2e/warranty.spec.ts", "a step refuses bad answers"],
    rules: ["/declarative/attributes-added-later", "/declarative/name-removed"],
  },
  {
    slug: "form-by-state",
    title: "A form that removes itself",
    problem:
      "Removing a form cancels its call, even when the action has already succeeded. Keep it mounted until the result is delivered, and only then let it stop being a tool.",
    sources: [`${FEATURES}/tickets/ticket-forms.tsx`, `${FEATURES}/tickets/close-ticket.tool.ts`],
    live: {
      site: "forms",
      how: "Send a request, then call close_ticket in the Inspector and watch the list.",
    },
    test: ["apps/forms/e2e/tickets.spec.ts", "the tools follow the ticket's state"],
    rules: ["/declarative/removal-cancels", "/declarative/removed-while-responding"],
  },
  {
    slug: "form-as-script-tool",
    title: "Forms for an agent that cannot see forms",
    problem:
      "Some agents see only script tools, so a site of forms is empty to them. Where the host has no forms of its own, register each one through registerTool, and return its failures as results.",
    sources: [
      "packages/forms-polyfill/src/load.ts",
      "packages/forms-polyfill/src/host.ts",
      "packages/forms-polyfill/src/plain-host.ts",
      "packages/forms-polyfill/src/next-page.ts",
    ],
    live: {
      site: "forms",
      how: "Open the desk in an agent’s own browser, one that lists only script tools, and ask it to search the help.",
    },
    test: [
      "apps/forms/e2e/script-only-host.spec.ts",
      "an agent that sees only script tools gets each form once",
    ],
    rules: ["/declarative/waits-for-person", "/navigation/form-gives-null", "/devtools/form-json-ld"],
  },
]);
