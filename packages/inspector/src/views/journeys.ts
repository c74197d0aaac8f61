import { html, nothing, type TemplateResult } from "lit-html";
import type { Step } from "../journeys/format.ts";
import type { Player } from "../journeys/player.ts";
import type { Model } from "../model.ts";
import type { Run } from "../place.ts";
import { exchangeView, outcomeView } from "./call.ts";
import { badge, notice, valueOfControl, type Tone } from "./parts.ts";

const PACES = { Slow: 4000, Normal: 1500, Instant: 0 };

function stepView(step: Step, index: number, run: Run): TemplateResult {
  const call = run.calls[index];
  const isDone = index < run.step;
  const isCurrent = index === run.step && run.status !== "ready";
  const isFailed = isCurrent && run.status === "failed";
  const tone: Tone = isDone ? "good" : isFailed ? "bad" : isCurrent ? "info" : "plain";
  const isNews = isCurrent ? call !== undefined || run.notice !== undefined : isDone;
  return html`<li
    class="step card stack ${tone} ${isNews ? "follow" : ""}"
    aria-current=${isCurrent ? "step" : nothing}
  >
    <p class="line">
      <span class="name">${index + 1}. ${step.functionName}</span>
      ${step.isCheck ? badge("End check", "plain") : nothing}
      ${call ? outcomeView(call) : isDone ? badge("Skipped", "plain") : nothing}
    </p>
    ${step.note ? html`<p>${step.note}</p>` : nothing} ${call ? exchangeView(call) : nothing}
    ${isCurrent && run.notice ? notice(run.notice, isFailed ? "bad" : "warn") : nothing}
  </li>`;
}

export function paceView(model: Model): TemplateResult {
  return html`<label class="inline">
    <span class="soft">Pace</span>
    <select @change=${(event: Event) => model.send("paceChosen", Number(valueOfControl(event)))}>
      ${Object.entries(PACES).map(([name, ms]) => html`<option value=${ms} .selected=${ms === model.place.pauseMs}>${name}</option>`)}
    </select>
  </label>`;
}

export function journeysView(model: Model, player: Player): TemplateResult {
  const { journey } = model;
  const { journeys } = model.state;
  if (!journeys) return html`<p class="soft">Loading the journeys…</p>`;
  if (journeys instanceof Error) return notice(journeys.message, "bad");
  if (!journey) return html`<p class="soft">The file holds no journeys.</p>`;

  const { run, chat } = model.place;
  return html`<p class="notice info ${run.status === "ready" ? "follow" : ""}">
      <b>The agent is scripted.</b> No model is involved. The calls and their results are real.
    </p>
    <label class="inline">
      <span class="soft">Journey</span>
      <select @change=${(event: Event) => player.restart(Number(valueOfControl(event)))}>
        ${journeys.map(({ name }, index) => html`<option value=${index} .selected=${index === run.journey}>${name}</option>`)}
      </select>
    </label>
    ${paceView(model)}
    ${chat?.activity ? notice("The chat is at work. A journey can play once it has stopped.", "warn") : nothing}
    ${journey.request ? html`<p class="request">${journey.request}</p>` : nothing}
    ${journey.setUp ? html`<p class="soft"><b>Set-up:</b> ${journey.setUp}</p>` : nothing}
    ${journey.unplayable ? notice(journey.unplayable, "warn") : nothing}
    <ol class="stack" aria-label="Steps">
      ${journey.steps.map((step, index) => stepView(step, index, run))}
    </ol>`;
}
