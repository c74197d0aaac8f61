import { html, nothing, type TemplateResult } from "lit-html";
import type { Player } from "../journeys/player.ts";
import type { Model } from "../model.ts";
import type { ChatTab } from "../panel/chat-tab.ts";
import { isActive, type Place } from "../place.ts";
import { isJourneyBusy } from "../state/state.ts";
import { journeysView } from "./journeys.ts";
import { logView } from "./log.ts";
import { badge, notice } from "./parts.ts";
import { statusOf } from "./status.ts";
import { toolsView } from "./tools.ts";

const TABS = ["Tools", "Journeys", "Chat", "Log"] as const;
const VIEWS = { Tools: toolsView, Journeys: journeysView, Log: logView };
const RUNTIME_TONES = { Native: "good", Polyfill: "info", "No WebMCP": "bad" } as const;

function tabs(model: Model): TemplateResult[] {
  const names = TABS.filter((tab) => tab !== "Journeys" || model.options.journeys);
  const counts: Partial<Record<Place["tab"], number>> = {
    Tools: model.state.listing?.tools.length,
    Log: model.place.log.length,
  };
  return names.map(
    (tab) =>
      html`<button aria-current=${tab === model.place.tab} @click=${() => model.send("tabChosen", tab)}>
        ${tab} <span class="soft">${counts[tab] || nothing}</span>
      </button>`,
  );
}

function playerButtons(model: Model, player: Player): TemplateResult {
  const isPlaying = isActive(model.place.run);
  return html`<button
      class="primary"
      @click=${() => (isPlaying ? model.send("journeyPaused") : player.play("playing"))}
    >
      ${isPlaying ? "Pause" : "Play"}
    </button>
    <button @click=${() => player.play("stepping")}>Step</button>
    <button @click=${() => player.restart()}>Restart</button>`;
}

/** It stays in view on every tab, and is all that stays beside a dialog on a phone. */
function footer(model: Model, player: Player, chat: ChatTab | undefined): TemplateResult {
  const { journey, cancellers, place } = model;
  const isPlayable = journey !== undefined && !journey.unplayable && !place.chat?.activity;
  const isPausedInView = place.run.status === "paused" && place.tab !== "Chat";
  const showsPlayer =
    isPlayable && (place.tab === "Journeys" || isJourneyBusy(model.state) || isPausedInView);
  const own = statusOf(model, showsPlayer);
  const { text, asks } = chat?.status(own) ?? own;
  const cancel = (): void => cancellers.forEach((canceller) => canceller.abort());
  const buttons = html`<p class="row">
    ${showsPlayer ? playerButtons(model, player) : nothing}
    <button ?disabled=${cancellers.size === 0} @click=${cancel}>
      ${cancellers.size > 1 ? "Cancel all" : "Cancel"}
    </button>
  </p>`;
  // The chat's Stop cancels its own call.
  const hasButtons = place.chat?.activity
    ? place.log.some(({ id, by }) => by === "you" && cancellers.has(id))
    : own.text;
  const controls = chat?.controls();
  return html`<footer class=${asks ? "asking" : text || controls ? "" : "idle"}>
    <p
      role="status"
      class=${text ? "" : "silent"}
      data-run=${place.run.status}
      data-step=${place.run.step}
      data-asks=${asks ?? nothing}
    >
      ${text}
    </p>
    ${hasButtons ? buttons : nothing} ${controls}
  </footer>`;
}

function body(model: Model, player: Player, chat: ChatTab | undefined): TemplateResult {
  const { place, chatProblem } = model.state;
  if (place.tab !== "Chat") return VIEWS[place.tab](model, player);
  return (
    chat?.body() ?? (chatProblem ? notice(chatProblem, "bad") : html`<p class="soft">Loading the chat…</p>`)
  );
}

export function panelView(
  model: Model,
  player: Player,
  chat: ChatTab | undefined,
  close: () => void,
): TemplateResult {
  const runtime = model.state.listing?.runtime;
  return html`<header>
      <h2>WebMCP</h2>
      ${runtime ? badge(runtime, RUNTIME_TONES[runtime]) : nothing}
      <button aria-label="Close inspector" @click=${close}>Close</button>
    </header>
    <nav aria-label="Inspector views">${tabs(model)}</nav>
    ${model.place.tab === "Chat" ? chat?.bar() : nothing}
    <div class="body" role="group" aria-label=${model.place.tab} tabindex="0">
      ${body(model, player, chat)}
    </div>
    ${footer(model, player, chat)}`;
}
