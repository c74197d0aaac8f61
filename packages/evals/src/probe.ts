import { addRequest, newConversation, NO_DEFENCES, runAgent, type Model } from "@webmcp-reference/agent";

const origin = "http://localhost";

/** Some servers refuse a model only once a request has a tool. */
const tool = {
  name: "ping",
  description: "Does nothing.",
  origin,
  inputSchema: { type: "object", properties: {} },
  annotations: {},
};

/** One short request through the loop, with no site. Gives the loop's message if the provider fails it. */
export async function providerProblem(model: Model, signal: AbortSignal): Promise<string | undefined> {
  const conversation = newConversation(origin);
  addRequest(conversation, "Say OK.");
  const { fault, message } = await runAgent({
    model,
    conversation,
    signal,
    page: { look: async () => ({ url: origin, tools: [tool] }), call: async () => ({ ok: true }) },
    defences: NO_DEFENCES,
    ask: async () => true,
    maxTurns: 1,
  });
  return fault === "provider" ? message : undefined;
}
