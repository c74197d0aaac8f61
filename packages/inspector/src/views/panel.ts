import { html, nothing, type TemplateResult } from "lit-html";
import type { Player } from "../journeys/player.ts";
import type { Model } from "../model.ts";
import { isActive, type Place } from "../place.ts";
import { journeysView } from "./journeys.ts";
import { logView } from "./log.ts";
import { badge } from "./parts.ts";
import { statusOf } from "./status.ts";
import { toolsView } from "./tools.ts";

const VIEWS = { Tools: toolsView, Journeys: journeysView, Log: logView };
const RUNTIME_TONES = { Native: "good", Polyfill: "info", "No WebMCP": "bad" } as const;

function tabs(model: Model): TemplateResult[] {
  const names: Place["tab"][] = model.options.journeys ? ["Tools", "Journeys", "Log"] : ["Tools", "Log"];
  const counts = {
    Tools: model.state.listing?.tools.length,
    Journeys: undefined,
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
function footer(model: Model, player: Player): TemplateResult {
  const { journey, cancellers, place } = model;
  const isPlayable = journey !== undefined && !journey.unplayable;
  const showsPlayer =
    isPlayable && (place.tab === "Journeys" || isActive(place.run) || place.run.status === "paused");
  const { text, asks } = statusOf(model, showsPlayer);
  const cancel = (): void => cancellers.forEach((canceller) => canceller.abort());
  const buttons = html`<p class="row">
    ${showsPlayer ? playerButtons(model, player) : nothing}
    <button ?disabled=${cancellers.size === 0} @click=${cancel}>
      ${cancellers.size > 1 ? "Cancel all" : "Cancel"}
    </button>
  </p>`;
  return html`<footer class=${asks ? "asking" : text ? "" : "idle"}>
    <p role="status" data-run=${place.run.status} data-step=${place.run.step} data-asks=${asks ?? nothing}>
      ${text}
    </p>
    ${text ? buttons : nothing}
  </footer>`;
}

export function panelView(model: Model, player: Player, close: () => void): TemplateResult {
  const runtime = model.state.listing?.runtime;
  return html`<header>
      <h2>WebMCP</h2>
      ${runtime ? badge(runtime, RUNTIME_TONES[runtime]) : nothing}
      <button aria-label="Close inspector" @click=${close}>Close</button>
    </header>
    <nav aria-label="Inspector views">${tabs(model)}</nav>
    <div class="body" role="group" aria-label=${model.place.tab} tabindex="0">
      ${VIEWS[model.place.tab](model, player)}
    </div>
    ${footer(model, player)}`;
}
