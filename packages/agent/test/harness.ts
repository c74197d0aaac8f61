import { addRequest, DEFAULT_DEFENCES, newConversation, runAgent, standIn } from "../src/index.ts";

export const ORIGIN = "https://shop.example";

export const tool = (name, more = {}) => ({
  name,
  description: `Does ${name}.`,
  origin: ORIGIN,
  inputSchema: { type: "object", properties: { product: { type: "string" } } },
  annotations: { readOnlyHint: true, untrustedContentHint: false },
  run: () => ({ ok: true }),
  ...more,
});

/** A page in memory. `tools` may be changed while it runs, and `ran` lists the calls that reached it. */
export function pageWith(...tools) {
  const page = {
    url: `${ORIGIN}/`,
    tools,
    ran: [],
    look: async () => ({ url: page.url, tools: page.tools }),
    async call(called, input, signal) {
      page.ran.push([called.name, input]);
      return called.run(input, signal);
    },
  };
  return page;
}

/** Makes these calls in turn, each as [tool, input], and then says that it is done. */
export const script =
  (...steps) =>
  ({ calls }) => {
    const [name, input = {}] = steps[calls.length] ?? [];
    return name ? { call: { tool: name, input } } : { say: "Done." };
  };

export async function chat({ request = "Buy a bell.", decide, defences, conversation, ...run }) {
  if (!conversation) addRequest((conversation = newConversation(ORIGIN)), request);
  const ending = await runAgent({
    model: decide && standIn(decide),
    page: pageWith(tool("find")),
    defences: { ...DEFAULT_DEFENCES, ...defences },
    ask: async () => true,
    signal: new AbortController().signal,
    conversation,
    ...run,
  });
  const of = (kind) => conversation.entries.filter((entry) => entry.kind === kind);
  return { ending, conversation, calls: of("call"), replies: of("reply"), notices: of("notice") };
}
