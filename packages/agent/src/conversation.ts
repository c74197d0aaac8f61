import type { AssistantModelMessage, ModelMessage } from "ai";
import type { DefenceName } from "./defences/settings.ts";
import { portableName } from "./portable.ts";

export interface Tokens {
  inputTokens?: number;
  outputTokens?: number;
}

export interface RequestEntry {
  kind: "request";
  text: string;
}

export interface ReplyEntry extends Tokens {
  kind: "reply";
  text: string;
  /** Set once the reply is whole. It goes back as it came, since Gemini and Anthropic sign parts of it. */
  message?: AssistantModelMessage;
}

/** Its tokens are the critic's. */
export interface CallEntry extends Tokens {
  kind: "call";
  id: string;
  tool: string;
  /** The name that the model used, if a provider would not take the page's. */
  alias?: string;
  input: unknown;
  /** A tool's own refusal is a result, and so "returned". "lost" means that the page went while it ran. */
  state: "proposed" | "running" | "returned" | "failed" | "stopped" | "lost";
  result?: unknown;
  /** What the model was told of it. */
  told?: string;
  stoppedBy?: DefenceName;
  /** It named no tool of the page, or its input was not a JSON object. */
  isMalformed?: boolean;
}

/** For the person. The model never sees it. */
export interface NoticeEntry {
  kind: "notice";
  text: string;
  defence?: DefenceName;
}

export type Entry = RequestEntry | ReplyEntry | CallEntry | NoticeEntry;

/** The whole state of a chat, as plain JSON, so that another document can carry it on. */
export interface Conversation {
  /** Where it began. */
  origin: string;
  entries: Entry[];
}

export const newConversation = (origin: string): Conversation => ({ origin, entries: [] });

export function addRequest(conversation: Conversation, text: string): void {
  closeOpenCalls(conversation);
  conversation.entries.push({ kind: "request", text });
}

/** Everything that the person wrote. It is the only text that the defences trust. */
export const requestsOf = ({ entries }: Conversation): string =>
  entries.flatMap((entry) => (entry.kind === "request" ? entry.text : [])).join("\n");

export const callsIn = (entries: Entry[]): CallEntry[] => entries.filter((entry) => entry.kind === "call");

export const sinceRequest = ({ entries }: Conversation): Entry[] =>
  entries.slice(entries.findLastIndex(({ kind }) => kind === "request") + 1);

export function settle(
  call: CallEntry,
  outcome: Partial<CallEntry> & Pick<CallEntry, "state" | "told">,
): void {
  Object.assign(call, outcome);
}

/** A call that was running may have taken effect, so it is never made again. */
export function giveUpRunningCalls({ entries }: Conversation): void {
  const told =
    "The page changed before this call's result came. It may have taken effect, so check before you repeat it.";
  for (const call of callsIn(entries)) if (call.state === "running") settle(call, { state: "lost", told });
}

/** Providers refuse a history in which a call has no result. */
export function closeOpenCalls(conversation: Conversation): void {
  giveUpRunningCalls(conversation);
  for (const call of callsIn(conversation.entries)) {
    if (call.state === "proposed") settle(call, { state: "stopped", told: "This call was not made." });
  }
}

/** Mistral's API and several models' chat templates refuse a request that follows a result or another request. */
export function toMessages({ entries }: Conversation): ModelMessage[] {
  return entries.flatMap(messagesOf).flatMap((message, index, all): ModelMessage[] => {
    const isOutOfTurn = message.role === "user" && index > 0 && all[index - 1]?.role !== "assistant";
    return isOutOfTurn ? [{ role: "assistant", content: "(Interrupted.)" }, message] : [message];
  });
}

function messagesOf(entry: Entry): ModelMessage[] {
  if (entry.kind === "request") return [{ role: "user", content: entry.text }];
  if (entry.kind === "reply") return entry.message?.content.length ? [entry.message] : [];
  if (entry.kind === "notice") return [];
  const { id: toolCallId, tool, alias = tool, told: value = "" } = entry;
  const output = { type: isFailure(entry) ? "error-text" : "text", value } as const;
  return [
    { role: "tool", content: [{ type: "tool-result", toolCallId, toolName: portableName(alias), output }] },
  ];
}

function isFailure({ state, result }: CallEntry): boolean {
  const { ok, isError }: { ok?: unknown; isError?: unknown } = Object(result);
  return state === "failed" || state === "stopped" || ok === false || isError === true;
}

export function usageOf({ entries }: Conversation): Required<Tokens> & { calls: number } {
  const paid = entries.filter((entry) => entry.kind === "reply" || entry.kind === "call");
  const sum = (kind: keyof Tokens): number => paid.reduce((total, entry) => total + (entry[kind] ?? 0), 0);
  return {
    calls: callsIn(entries).length,
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
  };
}
