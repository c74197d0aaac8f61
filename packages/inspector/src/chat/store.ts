import type { Model } from "../model.ts";
import { CHAT_TRANSITIONS, firstChat, type ChatPlace } from "./state.ts";

type All = typeof CHAT_TRANSITIONS;
type Details = {
  [Name in keyof All]: Parameters<All[Name]> extends [ChatPlace, ...infer Rest] ? Rest : never;
};
const TRANSITIONS: { [Name in keyof Details]: (chat: ChatPlace, ...details: Details[Name]) => ChatPlace } =
  CHAT_TRANSITIONS;

/** The chat's state lives in the panel's place, so it is saved, closed and discarded with the rest. */
export class ChatStore {
  readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }

  get chat(): ChatPlace {
    return this.model.place.chat ?? firstChat(location.origin);
  }

  send<Name extends keyof Details>(name: Name, ...details: Details[Name]): void {
    this.model.send("chatChanged", TRANSITIONS[name](this.chat, ...details));
  }
}
