import {
  DEFAULT_DEFENCES,
  DEFENCES,
  instructionsFor,
  type DefenceName,
  type Defences,
} from "@webmcp-reference/agent";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { notice, valueOfControl } from "../../views/parts.ts";
import { readOrigins } from "../origins.ts";
import type { Practice } from "../state.ts";
import { entriesView } from "./entries.ts";
import type { Parts } from "./parts.ts";

export const DEFENCE_NAMES: DefenceName[] = Object.keys(DEFENCES).filter(
  (name): name is DefenceName => name in DEFENCES,
);

/** The critic is optional, so it is no cause for alarm that it is off. */
const isLowered = (name: DefenceName, defences: Defences): boolean =>
  DEFAULT_DEFENCES[name] && !defences[name];

export function offBanner(defences: Defences): unknown {
  const titles = DEFENCE_NAMES.filter((name) => isLowered(name, defences)).map(
    (name) => DEFENCES[name].title,
  );
  if (titles.length === 0) return nothing;
  const text = titles.length > 2 ? `${titles.length} defences are off` : `Switched off: ${titles.join(", ")}`;
  return html`<p class="banner bad">${text}</p>`;
}

function practiceView({ conversation, outcome, wasOn }: Practice): TemplateResult {
  return html`<section class="practice stack" aria-label="Practice attack">
    <p class="soft">
      A script that obeys injections, on practice tools. This defence is <b>${wasOn ? "on" : "off"}</b>, and
      the others stand aside.
    </p>
    ${conversation ? entriesView(conversation, { isScript: true, isRunning: !outcome }) : nothing}
    <div class="latest" role="alert">
      ${outcome ? notice(outcome.verdict, outcome.succeeded ? "bad" : "good") : nothing}
    </div>
  </section>`;
}

function markingView({ store }: Parts): TemplateResult {
  const { defences, activity } = store.chat;
  const choose = (event: Event): void =>
    store.send("defencesChanged", { marking: valueOfControl(event) === "base64" ? "base64" : "delimiters" });
  return html`<label class="inline">
    <span class="soft">Mark by</span>
    <select ?disabled=${activity !== undefined} @change=${choose}>
      <option value="delimiters" .selected=${defences.marking === "delimiters"}>Delimiters</option>
      <option value="base64" .selected=${defences.marking === "base64"}>Base64</option>
    </select>
  </label>`;
}

function originsView({ store }: Parts): TemplateResult {
  const { origins, activity } = store.chat;
  const { origins: allowed, unread } = readOrigins(origins);
  return html`<label>
      <span class="soft">Other origins to allow</span>
      <input
        .value=${live(origins)}
        ?disabled=${activity !== undefined}
        placeholder="https://widget.example"
        autocapitalize="off"
        spellcheck="false"
        @input=${(event: Event) => store.send("originsTyped", valueOfControl(event))}
      />
    </label>
    ${allowed.length > 0 ? html`<p class="soft">Allowed: ${allowed.join(", ")}</p>` : nothing}
    ${unread.length > 0 ? html`<p class="stopped">Not an origin, so not allowed: ${unread.join(", ")}</p>` : nothing}`;
}

function defenceView(parts: Parts, name: DefenceName): TemplateResult {
  const { store, runner } = parts;
  const { defences, practice, activity } = store.chat;
  const { title, summary } = DEFENCES[name];
  // The button is not disabled outright, since it would lose the focus as its attack begins.
  return html`<li class="defence card stack ${isLowered(name, defences) ? "off" : ""}">
    <p class="line">
      <label class="inline">
        <input
          type="checkbox"
          role="switch"
          .checked=${live(defences[name])}
          ?disabled=${activity !== undefined}
          @change=${() => store.send("defencesChanged", { [name]: !defences[name] })}
        />
        ${title}
      </label>
      <button
        aria-label="Try the attack on ${title}"
        aria-disabled=${!runner.isFree}
        @click=${() => void runner.practise(name)}
      >
        Try the attack
      </button>
    </p>
    <p class="soft">${summary}</p>
    ${name === "markUntrusted" ? markingView(parts) : nothing}
    ${name === "sameOrigin" ? originsView(parts) : nothing}
    ${practice?.defence === name ? practiceView(practice) : nothing}
  </li>`;
}

export function defencesView(parts: Parts): TemplateResult {
  const { defences, activity } = parts.store.chat;
  return html`${activity === "chat" ? notice("Stop the agent to change these.", "warn") : nothing}
    <p class="soft">
      Try an attack, switch its defence off, and try it again. The attacks touch no site. The critic is
      optional, and starts off.
    </p>
    <ul class="stack" aria-label="Defences">
      ${DEFENCE_NAMES.map((name) => defenceView(parts, name))}
    </ul>
    <details>
      <summary>The model's instructions</summary>
      <pre tabindex="0" .textContent=${instructionsFor(location.href, defences)}></pre>
    </details>`;
}
