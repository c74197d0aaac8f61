import type { TemplateResult } from "lit-html";
import * as z from "zod/mini";
import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import type { Status } from "../views/status.ts";

export interface Surroundings {
  model: Model;
  host: HTMLElement;
  panel: HTMLElement;
  lifetime: AbortSignal;
}

/** The chat's parts of the panel. */
export interface ChatTab {
  bar(): TemplateResult;
  body(): TemplateResult;
  /** What the footer says, given what it would say without the chat. */
  status(other: Status): Status;
  /** For the footer, on whichever tab. */
  controls(): TemplateResult | undefined;
  /** Called after each draw, to move the focus and the scroll position. */
  drawn(): void;
}

/** Loads the chat and the AI SDK once the tab is opened, in this document or an earlier one. It never rejects. */
export async function chatWhenWanted(surroundings: Surroundings): Promise<ChatTab | undefined> {
  const { model, lifetime } = surroundings;
  await new Promise<void>((resolve) =>
    model.addEventListener("change", () => {
      if (model.place.tab === "Chat" || model.place.chat) resolve();
    }),
  );
  try {
    // As the SDK loads, Zod would try `new Function`, which a strict Content-Security-Policy reports.
    z.config({ jitless: true });
    const { createChat } = await import("../chat/chat.ts");
    return lifetime.aborted ? undefined : createChat(surroundings);
  } catch (cause) {
    model.send(
      "chatFailedToLoad",
      `The chat could not be loaded. Reload the page to try again. ${messageOf(cause)}`,
    );
    return undefined;
  }
}
