import { html, nothing, type TemplateResult } from "lit-html";
import { conversationView } from "./conversation.ts";
import { DEFENCE_NAMES, defencesView, offBanner } from "./defences.ts";
import type { Parts } from "./parts.ts";
import { settingsView } from "./settings.ts";

const VIEWS = { Conversation: conversationView, Model: settingsView, Defences: defencesView };

/** It does not scroll, so what it says is on show throughout. */
export function barView({ store }: Parts): TemplateResult {
  const { view, defences, recording } = store.chat;
  const count = `${DEFENCE_NAMES.filter((name) => defences[name]).length}/${DEFENCE_NAMES.length}`;
  const buttons = (["Conversation", "Model", "Defences"] as const).map(
    (name) =>
      html`<button aria-current=${name === view} @click=${() => store.send("viewChosen", name)}>
        ${name} ${name === "Defences" ? count : nothing}
      </button>`,
  );
  const isRecorded = recording && view === "Conversation";
  return html`<div class="bar" role="group" aria-label="Chat views">${buttons}</div>
    ${isRecorded ? html`<p class="banner info">Recorded run: a script, not a model</p>` : nothing}
    ${offBanner(defences)}`;
}

export const bodyView = (parts: Parts): TemplateResult => VIEWS[parts.store.chat.view](parts);
