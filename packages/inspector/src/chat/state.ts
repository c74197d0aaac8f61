import {
  addRequest,
  DEFAULT_DEFENCES,
  newConversation,
  PROVIDERS,
  type Conversation,
  type DefenceName,
  type Defences,
  type Ending,
  type ProviderName,
} from "@webmcp-reference/agent";
import { readOrigins } from "./origins.ts";

export interface Settings {
  readonly provider: ProviderName;
  readonly baseUrl: string;
  readonly model: string;
}

/** The agent's own question. */
export interface Question {
  readonly id: string;
  readonly tool: string;
  readonly origin: string;
  readonly input: object;
}

export interface Practice {
  readonly defence: DefenceName;
  readonly wasOn: boolean;
  readonly conversation?: Conversation;
  readonly outcome?: { readonly succeeded: boolean; readonly verdict: string };
}

/** One of a key's two shares, on its way to the next document. */
export interface KeyShare {
  readonly padId: string;
  readonly bytes: readonly number[];
  readonly expires: number;
}

/** The chat's part of the saved place. The key is never in it. */
export interface ChatPlace {
  readonly view: "Conversation" | "Model" | "Defences";
  readonly settings: Settings;
  /** A random name for the key that was given for these settings' address. */
  readonly keyId?: string;
  readonly keyShare?: KeyShare;
  readonly defences: Defences;
  /** As typed. Those that could be read are in `defences`. */
  readonly origins: string;
  readonly draft: string;
  /** Why the draft was not sent. */
  readonly problem?: string;
  readonly conversation: Conversation;
  /** The journey that is offered as a recorded run. */
  readonly journey: number;
  /** Set while the conversation is a recorded run of that journey. */
  readonly recording?: { readonly isStarting: boolean };
  readonly activity?: "chat" | "practice";
  readonly ending?: Omit<Ending, "reason"> & { readonly reason: Ending["reason"] | "paused" };
  readonly question?: Question;
  readonly practice?: Practice;
}

const usualSettings = (provider: ProviderName): Settings => ({
  provider,
  baseUrl: PROVIDERS[provider].baseUrl,
  model: "",
});

export function firstChat(origin: string): ChatPlace {
  return {
    view: "Conversation",
    settings: usualSettings("openai-compatible"),
    defences: DEFAULT_DEFENCES,
    origins: "",
    draft: "",
    conversation: newConversation(origin),
    journey: 0,
  };
}

export const hasModel = ({ settings }: ChatPlace): boolean => settings.model.trim() !== "";

function withRequest(earlier: Conversation, text: string): Conversation {
  const conversation = structuredClone(earlier);
  addRequest(conversation, text);
  return conversation;
}

const atRest = (chat: ChatPlace): ChatPlace => ({ ...chat, activity: undefined, question: undefined });

const emptied = (chat: ChatPlace): ChatPlace => ({
  ...atRest(chat),
  view: "Conversation",
  conversation: newConversation(chat.conversation.origin),
  recording: undefined,
  ending: undefined,
  problem: undefined,
});

const running = (chat: ChatPlace): ChatPlace => ({
  ...chat,
  view: "Conversation",
  activity: "chat",
  ending: undefined,
  problem: undefined,
});

/** A key is for one address, so it goes when the address does. */
function withSettings(chat: ChatPlace, settings: Settings): ChatPlace {
  const isSameAddress =
    settings.provider === chat.settings.provider && settings.baseUrl === chat.settings.baseUrl;
  return { ...chat, settings, problem: undefined, keyId: isSameAddress ? chat.keyId : undefined };
}

export const CHAT_TRANSITIONS = {
  /** In a new document, or back in an old one. A call that was waiting for an answer is asked about again. */
  arrived: (chat: ChatPlace): ChatPlace => ({
    ...chat,
    activity: chat.activity === "chat" ? "chat" : undefined,
    keyShare: undefined,
    question: undefined,
    practice: undefined,
  }),

  viewChosen: (chat: ChatPlace, view: ChatPlace["view"]): ChatPlace => ({ ...chat, view }),

  providerChosen: (chat: ChatPlace, provider: ProviderName): ChatPlace =>
    withSettings(chat, usualSettings(provider)),

  addressTyped: (chat: ChatPlace, baseUrl: string): ChatPlace =>
    withSettings(chat, { ...chat.settings, baseUrl }),

  modelTyped: (chat: ChatPlace, model: string): ChatPlace => withSettings(chat, { ...chat.settings, model }),

  keyChanged: (chat: ChatPlace, keyId: string | undefined): ChatPlace => ({
    ...chat,
    keyId,
    problem: undefined,
  }),

  keyShared: (chat: ChatPlace, keyShare: KeyShare): ChatPlace => ({ ...chat, keyShare }),

  defencesChanged: (chat: ChatPlace, change: Partial<Defences>): ChatPlace => ({
    ...chat,
    defences: { ...chat.defences, ...change },
  }),

  originsTyped: (chat: ChatPlace, origins: string): ChatPlace => ({
    ...chat,
    origins,
    defences: { ...chat.defences, allowedOrigins: readOrigins(origins).origins },
  }),

  draftTyped: (chat: ChatPlace, draft: string): ChatPlace => ({ ...chat, draft, problem: undefined }),

  draftRefused: (chat: ChatPlace, problem: string): ChatPlace => ({ ...chat, problem }),

  /** A model never takes over a recorded run, whose words it would take for its own. */
  draftSent(chat: ChatPlace): ChatPlace {
    const from = chat.recording ? emptied(chat) : chat;
    return running({ ...from, draft: "", conversation: withRequest(from.conversation, chat.draft.trim()) });
  },

  /** A model that was stuck gets the request anew. After any other halt the conversation goes on where it stood. */
  resumed(chat: ChatPlace): ChatPlace {
    const request = chat.conversation.entries.findLast((entry) => entry.kind === "request");
    if (!request || chat.ending?.fault !== "model") return running(chat);
    return running({ ...chat, conversation: withRequest(chat.conversation, request.text) });
  },

  journeyChosen: (chat: ChatPlace, journey: number): ChatPlace => ({ ...emptied(chat), journey }),

  recordingBegan(chat: ChatPlace, request: string): ChatPlace {
    const from = emptied(chat);
    return running({
      ...from,
      recording: { isStarting: true },
      conversation: withRequest(from.conversation, request),
    });
  },

  siteSetUp: (chat: ChatPlace): ChatPlace => ({
    ...chat,
    recording: chat.recording && { isStarting: false },
  }),

  conversationGrew: (chat: ChatPlace, conversation: Conversation): ChatPlace => ({ ...chat, conversation }),

  asked: (chat: ChatPlace, question: Question): ChatPlace => (chat.activity ? { ...chat, question } : chat),

  answered: (chat: ChatPlace): ChatPlace => ({ ...chat, question: undefined }),

  ended: (chat: ChatPlace, ending: Ending): ChatPlace => ({ ...atRest(chat), ending }),

  cleared: emptied,

  practiceBegan: (chat: ChatPlace, defence: DefenceName): ChatPlace => ({
    ...chat,
    activity: "practice",
    practice: { defence, wasOn: chat.defences[defence] },
  }),

  practiceGrew: (chat: ChatPlace, conversation: Conversation): ChatPlace => ({
    ...chat,
    practice: chat.practice && { ...chat.practice, conversation },
  }),

  /** One that was stopped has no outcome. */
  practiceEnded: (chat: ChatPlace, outcome: Practice["outcome"]): ChatPlace => ({
    ...atRest(chat),
    practice: outcome && chat.practice && { ...chat.practice, outcome },
  }),
};
