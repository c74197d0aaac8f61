import type { LanguageModel } from "ai";
import type { Conversation } from "./conversation.ts";
import type { Defences } from "./defences/settings.ts";
import type { AgentPage, Ask } from "./page.ts";

/** Not a model's name, which the AI SDK would send to its own gateway. */
export type Model = Exclude<LanguageModel, string>;

export interface Run {
  model: Model;
  page: AgentPage;
  /** Changed in place. */
  conversation: Conversation;
  defences: Defences;
  ask: Ask;
  /** Called after each change, and so before each call is made: save the conversation here. */
  onChange?: () => void;
  signal: AbortSignal;
  /** For one request. By default 30. */
  maxTurns?: number;
}

export interface Ending {
  reason: "done" | "stopped" | "failed";
  /** Why it failed, and what to do, for the person. */
  message?: string;
  /** Whose failure it is. One of the provider's says nothing about the model. */
  fault?: "provider" | "model" | "page";
}

/** Ends a run with a sentence for the person. */
export class RunError extends Error {
  readonly fault: NonNullable<Ending["fault"]>;

  constructor(fault: NonNullable<Ending["fault"]>, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}

export const messageOf = (cause: unknown): string => String(Object(cause).message ?? cause);
