import { usageOf } from "@webmcp-reference/agent";
import { html, nothing, type TemplateResult } from "lit-html";
import { notice } from "../../views/parts.ts";
import { entriesView } from "./entries.ts";
import type { Parts } from "./parts.ts";
import { welcomeView } from "./welcome.ts";

const PAUSED = "The agent does not go on by itself after Back or a long absence.";

function endingView({ store, runner }: Parts): unknown {
  const { ending, recording } = store.chat;
  if (ending?.reason !== "failed" && ending?.reason !== "paused") return nothing;
  const isPaused = ending.reason === "paused";
  const isAboutSettings = !isPaused && !recording && ending.fault !== "page";
  return html`<div role="alert">${notice(ending.message ?? PAUSED, isPaused ? "warn" : "bad")}</div>
    <p class="row">
      <button class="primary" ?disabled=${!runner.isFree} @click=${() => runner.resume()}>
        ${isPaused ? "Carry on" : "Try again"}
      </button>
      ${isAboutSettings ? html`<button @click=${() => store.send("viewChosen", "Model")}>Check the settings</button>` : nothing}
    </p>`;
}

function usageText({ store }: Parts): string {
  const { calls, inputTokens, outputTokens } = usageOf(store.chat.conversation);
  const tokens = `, ${inputTokens.toLocaleString("en-US")} tokens in, ${outputTokens.toLocaleString("en-US")} out`;
  return `${calls} ${calls === 1 ? "call" : "calls"}${inputTokens + outputTokens > 0 ? tokens : ""}`;
}

export function conversationView(parts: Parts): TemplateResult {
  const { store, runner } = parts;
  const { conversation, recording, activity } = store.chat;
  if (conversation.entries.length === 0) return welcomeView(parts);
  const isRunning = activity === "chat";
  const startAfresh = (): void => {
    runner.abandon();
    store.send("cleared");
  };
  return html`<div class="stack" role="log" aria-label="Conversation" aria-busy=${isRunning}>
      ${entriesView(conversation, { isScript: recording !== undefined, isRunning })}
    </div>
    ${endingView(parts)}
    <p class="line soft latest">
      ${usageText(parts)} <button class="end" @click=${startAfresh}>New chat</button>
    </p>`;
}
