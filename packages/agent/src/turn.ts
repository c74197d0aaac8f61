import type { AssistantModelMessage } from "ai";
import { sinceRequest, toMessages, type CallEntry, type ReplyEntry } from "./conversation.ts";
import { instructionsFor } from "./instructions.ts";
import { look, type View } from "./look.ts";
import { portableName, toToolSet } from "./portable.ts";
import { askModel, type Answer } from "./providers/ask-model.ts";
import { RunError, type Run } from "./run.ts";
import { isRecord } from "./values.ts";

/** Streams one reply into the conversation, and adds the calls that it proposes. */
export async function takeTurn(run: Run): Promise<void> {
  const { model, conversation, defences, signal } = run;
  const view = await look(run);
  const prompt = {
    instructions: instructionsFor(view.url, defences),
    messages: toMessages(conversation),
    tools: toToolSet(view.tools),
  };
  const isFirst = !sinceRequest(conversation).some(({ kind }) => kind === "call");
  const reply: ReplyEntry = { kind: "reply", text: "" };
  conversation.entries.push(reply);
  run.onChange?.();

  const answer = await askModel(model, prompt, signal, (text) => {
    reply.text += text;
    run.onChange?.();
  });
  Object.assign(reply, answer.tokens);
  expectUsable(answer, view, isFirst);

  reply.message = { role: "assistant", content: answer.content.map(asPortable) };
  for (const { toolCallId: id, toolName, input } of answer.calls) {
    const tool = view.tools.get(toolName)?.name ?? toolName;
    const call: CallEntry = { kind: "call", id, tool, input: input === "" ? {} : input, state: "proposed" };
    conversation.entries.push(tool === toolName ? call : { ...call, alias: toolName });
  }
}

function expectUsable({ text, calls, finishReason }: Answer, { tools }: View, isFirst: boolean): void {
  const fail = (message: string): never => {
    throw new RunError("model", message);
  };
  if (finishReason === "length")
    fail("The model ran out of tokens in mid-reply. Start a new chat, or give it a larger context.");
  if (finishReason === "content-filter") fail("The provider's filter stopped the reply. Try other words.");
  if (finishReason === "error")
    fail("The model made a malformed reply or tool call, which the provider discarded. Try again.");
  if (calls.length > 0) return;
  // Small models do this, as does a server that has the wrong chat template.
  const [, written = ""] = /"name"\s*:\s*"([\w-]+)"\s*,\s*"(?:arguments|parameters)"/.exec(text) ?? [];
  if (tools.has(written))
    fail(
      `The model wrote a malformed call to ${written} as text, so nothing ran. Try a model that is better with tools.`,
    );
  if (isFirst && !text.trim()) fail("The model's reply was empty. Try again, or try another model.");
}

type Part = Exclude<AssistantModelMessage["content"], string>[number];

/** Providers refuse a history that holds a name that they would not take for a tool, or an input that is no object. */
const asPortable = (part: Part): Part =>
  part.type === "tool-call"
    ? { ...part, toolName: portableName(part.toolName), input: isRecord(part.input) ? part.input : {} }
    : part;
