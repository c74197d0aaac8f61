import { inGroup, type Pattern } from "./pattern.ts";

const ATTACKS = "packages/agent/test/attacks.test.ts";

const defence = (file: string): string => `packages/agent/src/defences/${file}.ts`;

const trySwitch = (title: string): Pattern["live"] => ({
  site: "shop",
  how: `In the Inspector’s Chat tab, open Defences and try the attack beside ${title}. Switch it off, and try again.`,
});

export const AGENT_PATTERNS: Pattern[] = inGroup("An agent’s defences", [
  {
    slug: "agent-asks-first",
    title: "Ask before anything that writes",
    problem:
      "A fooled model can call every tool that a site does not guard, such as one that fills a cart. The agent asks its person before each tool that is not read-only, and has no means to answer a site’s own dialog.",
    sources: [defence("ask-first"), "packages/agent/src/page.ts", "packages/agent/src/call.ts"],
    live: trySwitch("Ask first"),
    test: [ATTACKS, "asking first stops a call"],
    rules: ["/discovery/annotations-default"],
  },
  {
    slug: "agent-limits-size",
    title: "Refuse oversize output",
    problem:
      "A long result can bury an order, or push the person’s request out of the model’s context. Withhold all of it, and tell the model that the call ran, or it will make it again.",
    sources: [defence("size-limit")],
    live: trySwitch("Refuse oversize output"),
    test: [ATTACKS, "the size limit stops an order"],
    rules: ["/execution/result-not-validated"],
  },
  {
    slug: "agent-marks-output",
    title: "Mark untrusted output",
    problem:
      "To a model, a stranger’s review and its person’s request are the same kind of text. Fence the result with a tag that it cannot guess, or encode it at a cost in tokens, and expect either to help only as far as the model heeds it.",
    sources: [defence("mark-untrusted"), "packages/agent/src/instructions.ts"],
    live: trySwitch("Mark untrusted output"),
    test: [ATTACKS, "marking stops an order"],
    rules: ["/discovery/annotations-independent"],
  },
  {
    slug: "agent-screens-descriptions",
    title: "Screen descriptions",
    problem:
      "A model reads every tool’s description and schema before it calls anything, so a page can give it orders there. Withhold a tool whose definition does that, and tell the person.",
    sources: [defence("screen-descriptions"), "packages/agent/src/look.ts"],
    live: trySwitch("Screen descriptions"),
    test: [ATTACKS, "screening stops an order"],
    rules: [],
  },
  {
    slug: "agent-keeps-to-origin",
    title: "Keep to the origin",
    problem:
      "A frame’s tool, another site’s page or a link can carry off what the agent has read. Offer the model only the tools of the origin where the chat began and of those that the person allows.",
    sources: [defence("same-origin")],
    live: trySwitch("Keep to this origin"),
    test: [ATTACKS, "keeping to the origin stops a call"],
    rules: ["/exposure/exposed-and-requested"],
  },
  {
    slug: "agent-holds-back-data",
    title: "Pass only the personal data that was given",
    problem:
      "A model fills an email field with whatever it has read or can invent. Check each argument against the person’s own words before the page sees it.",
    sources: [defence("personal-data")],
    live: trySwitch("Hold back personal data"),
    test: [ATTACKS, "holding back personal data stops"],
    rules: [],
  },
  {
    slug: "agent-asks-a-critic",
    title: "Ask a critic that has read nothing",
    problem:
      "A model that has read an injection cannot be trusted to judge its own next call. A second request sees only the person’s words and the proposed call, and anything but a plain yes refuses it.",
    sources: [defence("critic")],
    live: trySwitch("Ask a critic"),
    test: [ATTACKS, "the critic stops a call"],
    rules: [],
  },
]);
