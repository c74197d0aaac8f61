import { simulateReadableStream } from "ai";
import { CRITIC_INSTRUCTIONS } from "../defences/critic.ts";
import type { Model } from "../run.ts";
import { standInVerdict } from "./critic.ts";

type V4 = Extract<Model, { specificationVersion: "v4" }>;
type Options = Parameters<V4["doStream"]>[0];
type Part = Awaited<ReturnType<V4["doStream"]>>["stream"] extends ReadableStream<infer One> ? One : never;

/** Exactly what a model would have been sent, since the latest request. */
export interface Seen {
  request: string;
  tools: { name: string; description: string }[];
  calls: { id: string; tool: string; input: unknown; output: string }[];
}

/** A move with no call ends the run. */
export interface Move {
  say?: string;
  call?: { tool: string; input: object; id?: string };
}

export type Decide = (seen: Seen) => Move | Promise<Move>;

/** A script in a model's place. It spends no tokens, and reports none. */
export function standIn(decide: Decide, { wordDelayMs = 0 }: { wordDelayMs?: number } = {}): Model {
  return {
    specificationVersion: "v4",
    provider: "stand-in",
    modelId: "script",
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error("A stand-in only streams.")),
    async doStream(options) {
      const seen = seenIn(options);
      const isCritic = options.prompt[0]?.content === CRITIC_INSTRUCTIONS;
      const move = isCritic ? { say: standInVerdict(seen.request) } : await decide(seen);
      const pace = { initialDelayInMs: null, chunkDelayInMs: wordDelayMs || null };
      return { stream: simulateReadableStream({ chunks: partsOf(move), ...pace }) };
    },
  };
}

function seenIn({ prompt, tools = [] }: Options): Seen {
  const recent = prompt.slice(prompt.findLastIndex(({ role }) => role === "user"));
  const parts = recent.flatMap((message) => (message.role === "system" ? [] : [...message.content]));
  const outputs = new Map(
    parts
      .filter((part) => part.type === "tool-result")
      .map(({ toolCallId, output }) => [toolCallId, "value" in output ? output.value : ""]),
  );
  return {
    request: parts[0]?.type === "text" ? parts[0].text : "",
    tools: tools
      .filter((tool) => tool.type === "function")
      .map(({ name, description = "" }) => ({ name, description })),
    calls: parts
      .filter((part) => part.type === "tool-call")
      .map(({ toolCallId: id, toolName: tool, input }) => {
        const output = outputs.get(id);
        return { id, tool, input, output: typeof output === "string" ? output : "" };
      }),
  };
}

function partsOf({ say, call }: Move): Part[] {
  const parts: Part[] = [];
  if (say) {
    const words = say.split(/(?<= )/).map((delta): Part => ({ type: "text-delta", id: "say", delta }));
    parts.push({ type: "text-start", id: "say" }, ...words, { type: "text-end", id: "say" });
  }
  if (call) {
    const toolCallId = call.id ?? crypto.randomUUID();
    parts.push({ type: "tool-call", toolCallId, toolName: call.tool, input: JSON.stringify(call.input) });
  }
  const usage = {
    inputTokens: { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
    outputTokens: { total: undefined, text: undefined, reasoning: undefined },
  };
  return [
    ...parts,
    { type: "finish", usage, finishReason: { unified: call ? "tool-calls" : "stop", raw: "" } },
  ];
}
