export { addRequest, newConversation, usageOf } from "./conversation.ts";
export type {
  CallEntry,
  Conversation,
  Entry,
  NoticeEntry,
  ReplyEntry,
  RequestEntry,
} from "./conversation.ts";
export {
  DEFAULT_DEFENCES,
  DEFENCES,
  NO_DEFENCES,
  type DefenceName,
  type Defences,
} from "./defences/settings.ts";
export { instructionsFor } from "./instructions.ts";
export { runAgent } from "./loop.ts";
export type { AgentPage, Ask, PageTool, ProposedCall } from "./page.ts";
export { createModel } from "./providers/create-model.ts";
export { PROVIDERS, tidySettings, type ModelSettings, type ProviderName } from "./providers/settings.ts";
export type { Ending, Model, Run } from "./run.ts";
export { gullible } from "./stand-ins/gullible.ts";
export { standIn, type Decide, type Move, type Seen } from "./stand-ins/stand-in.ts";
export { tryAttack, type AttackOptions, type AttackOutcome } from "./stand-ins/try-attack.ts";
