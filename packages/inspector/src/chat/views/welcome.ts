import { html, nothing, type TemplateResult } from "lit-html";
import { journeysOf } from "../../state/state.ts";
import { paceView } from "../../views/journeys.ts";
import { notice, valueOfControl } from "../../views/parts.ts";
import { hasModel } from "../state.ts";
import type { Parts } from "./parts.ts";

function recordingsView({ store, runner }: Parts): TemplateResult {
  const { model, chat } = store;
  const { journeys: file } = model.state;
  if (model.options.journeys && !file) return html`<p class="soft">Loading the journeys…</p>`;
  if (file instanceof Error) return notice(file.message, "bad");
  const journeys = journeysOf(model.state);
  const journey = journeys[chat.journey] ?? journeys[0];
  if (!journey) {
    return html`<p class="soft">
      This page has no journeys to make one from. Set a model, try a practice attack under Defences, or call a
      tool yourself in the Tools tab.
    </p>`;
  }

  const { name, request, setUp, unplayable } = journey;
  const play = (): void => {
    store.send("journeyChosen", journeys.indexOf(journey));
    runner.playRecording(request || name);
  };
  return html`<p class="soft">
      A script takes the model's place and makes real calls on this page. It obeys any injection that it can
      read.
    </p>
    <label class="inline">
      <span class="soft">Journey</span>
      <select
        ?disabled=${!runner.isFree}
        @change=${(event: Event) => store.send("journeyChosen", Number(valueOfControl(event)))}
      >
        ${journeys.map((one, index) => html`<option value=${index} .selected=${one === journey}>${one.name}</option>`)}
      </select>
    </label>
    ${paceView(model)} ${request ? html`<p class="request">${request}</p>` : nothing}
    ${setUp ? html`<p class="soft"><b>Set-up:</b> ${setUp}</p>` : nothing}
    ${unplayable ? notice(unplayable, "warn") : nothing}
    <p class="row">
      <button class="primary" ?disabled=${!runner.isFree || unplayable !== undefined} @click=${play}>
        Play the recorded run
      </button>
    </p>`;
}

export function welcomeView(parts: Parts): TemplateResult {
  const { store } = parts;
  const lead = hasModel(store.chat)
    ? html`<p>
        <b>Ask for something below.</b> ${store.chat.settings.model} will do it with this page's tools.
      </p>`
    : html`<p class="line">
        <b>No model is set.</b>
        <button class="end" @click=${() => store.send("viewChosen", "Model")}>Set a model</button>
      </p>`;
  return html`<div class="notice info">${lead}</div>
    <section class="card stack">
      <h3 class="title">Or watch a recorded run</h3>
      ${recordingsView(parts)}
    </section>`;
}
