import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { reveal } from "../../json.ts";
import { isJourneyBusy } from "../../state/state.ts";
import { valueView } from "../../views/call.ts";
import { notice, valueOfControl } from "../../views/parts.ts";
import type { Status } from "../../views/status.ts";
import type { ChatPlace, Question } from "../state.ts";
import { onSingleClick, type Parts } from "./parts.ts";

const ENDINGS = { done: "finished", stopped: "stopped", failed: "failed", paused: "paused" };

function doing({ conversation, activity, recording }: ChatPlace): string {
  const last = conversation.entries.findLast((entry) => entry.kind === "call" && entry.state === "running");
  if (activity === "chat" && last?.kind === "call") return `calling ${reveal(last.tool)}…`;
  return activity === "practice" || recording ? "playing…" : "waiting for the model…";
}

export function chatStatus({ store }: Parts, other: Status): Status {
  const { chat, model } = store;
  const { activity, ending, question, recording } = chat;
  const speaker = activity === "practice" ? "Practice attack" : recording ? "Recorded run" : "Agent";
  if (question) return { text: `${speaker}: may it make this call?`, asks: "allow" };
  if (other.text) return other;
  if (activity) return { text: `${speaker}: ${doing(chat)}` };
  const isInView = model.place.tab === "Chat" && chat.view === "Conversation";
  // A failure is news on any tab.
  const isNews = isInView || (ending?.reason === "failed" && model.place.tab !== "Chat");
  return ending && isNews ? { text: `${speaker}: ${ENDINGS[ending.reason]}` } : other;
}

function questionView({ runner }: Parts, { tool, origin, input }: Question): TemplateResult {
  return html`<div class="question" role="group" aria-label="The agent asks to call ${tool}" tabindex="-1">
    <p class="line">
      <span class="name">${tool}</span>
      ${origin === location.origin ? nothing : html`<span>of ${origin}</span>`}
    </p>
    ${Object.keys(input).length > 0 ? valueView("input", input) : nothing}
    <p class="row">
      <button @click=${onSingleClick(() => runner.answer(false))}>Don't allow</button>
      <button @click=${onSingleClick(() => runner.answer(true))}>Allow</button>
      <button @click=${() => runner.stop()}>Stop</button>
    </p>
  </div>`;
}

function composerView({ store, runner }: Parts): TemplateResult {
  const { draft, problem, activity } = store.chat;
  const onKey = (event: KeyboardEvent): void => {
    // Enter also ends a word in an input method.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    runner.send();
  };
  const isBlocked = !activity && isJourneyBusy(store.model.state);
  return html`${problem ? html`<div role="alert">${notice(problem, "bad")}</div>` : nothing}
    ${isBlocked ? html`<p class="soft">The chat waits while a journey plays.</p>` : nothing}
    <div class="composer">
      <textarea
        aria-label="Your request"
        placeholder="Ask for something"
        rows="1"
        dir="auto"
        .value=${live(draft)}
        @input=${(event: Event) => store.send("draftTyped", valueOfControl(event))}
        @keydown=${onKey}
      ></textarea>
      <button
        class="primary"
        ?disabled=${isBlocked}
        @click=${onSingleClick(() => (activity ? runner.stop() : runner.send()))}
      >
        ${activity ? "Stop" : "Send"}
      </button>
    </div>`;
}

export function controlsView(parts: Parts): TemplateResult | undefined {
  const { chat, model } = parts.store;
  // Keyed, so that the focus cannot stay on Allow from one question to the next.
  if (chat.question) return html`${keyed(chat.question.id, questionView(parts, chat.question))}`;
  if (model.place.tab === "Chat" && chat.view === "Conversation") return composerView(parts);
  return chat.activity && html`<p class="row"><button @click=${() => parts.runner.stop()}>Stop</button></p>`;
}
