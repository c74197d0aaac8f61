import {
  streamText,
  type AssistantModelMessage,
  type FinishReason,
  type ModelMessage,
  type ToolSet,
} from "ai";
import type { Tokens } from "../conversation.ts";
import { RunError, type Model } from "../run.ts";
import { explain } from "./explain.ts";

export interface Prompt {
  instructions: string;
  messages: ModelMessage[];
  tools?: ToolSet;
}

export interface Answer {
  text: string;
  calls: { toolCallId: string; toolName: string; input: unknown }[];
  content: Exclude<AssistantModelMessage["content"], string>;
  finishReason: FinishReason;
  tokens: Tokens;
}

// A local server may take minutes to load a model.
const TIMEOUT = { firstChunkMs: 180_000, chunkMs: 120_000 };

/** One streamed request. The SDK retries a rate limit or an outage twice, after the wait that the provider asks for. */
export async function askModel(
  model: Model,
  prompt: Prompt,
  signal: AbortSignal,
  onText?: (text: string) => void,
): Promise<Answer> {
  // The SDK's own clock starts only once the response's headers have come.
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), TIMEOUT.firstChunkMs);
  try {
    const abortSignal = AbortSignal.any([signal, silence.signal]);
    // The error also comes in the stream. Left to itself, the SDK would log it.
    const result = streamText({ model, ...prompt, abortSignal, timeout: TIMEOUT, onError() {} });
    for await (const part of result.stream) {
      if (part.type !== "start") clearTimeout(timer);
      if (part.type === "text-delta") onText?.(part.text);
      if (part.type === "error") throw part.error;
      if (part.type === "abort") throw new RunError("provider", "The provider stopped answering. Try again.");
    }
    const { text, toolCalls, finishReason, rawFinishReason, usage, response } = await result.finalStep;
    if (rawFinishReason === undefined) {
      throw new RunError("provider", "The provider's answer broke off. Try again.");
    }
    const content = response.messages.find((message) => message.role === "assistant")?.content ?? [];
    return {
      text,
      calls: toolCalls,
      content: typeof content === "string" ? [{ type: "text", text: content }] : content,
      finishReason,
      tokens: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens },
    };
  } catch (cause) {
    throw explain(cause);
  } finally {
    clearTimeout(timer);
  }
}
