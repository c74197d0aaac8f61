import { PROVIDERS, type ProviderName } from "@webmcp-reference/agent";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { notice, valueOfControl } from "../../views/parts.ts";
import type { Parts } from "./parts.ts";

const isProvider = (name: string): name is ProviderName => Object.hasOwn(PROVIDERS, name);

/** Not a password field, nor in a form, so that no password manager offers to keep it. The key is never put back in it. */
function keyView({ store, keys }: Parts): TemplateResult {
  const { provider } = store.chat.settings;
  const isHeld = keys.key !== "";
  const need = PROVIDERS[provider].needsKey ? "Paste a key" : "Optional";
  const field = html`<input
    class="key"
    placeholder=${isHeld ? "Held in memory" : need}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-1p-ignore
    data-lpignore="true"
    data-bwignore
    data-form-type="other"
    @input=${(event: Event) => keys.set(valueOfControl(event))}
    ${ref((input) => {
      if (input instanceof HTMLInputElement && !isHeld) input.value = "";
    })}
  />`;
  return html`<label><span>Key</span> ${field}</label>
    ${keys.isLost ? notice("The key did not survive a page load. Give it again.", "warn") : nothing}
    <p class="soft">
      The key stays in this tab and goes only to the address above. Changing the provider or the address
      forgets it. Any script on this page could read it.
    </p>`;
}

export function settingsView(parts: Parts): TemplateResult {
  const { store, keys } = parts;
  const { settings, activity, keyId } = store.chat;
  const choose = (event: Event): void => {
    const name = valueOfControl(event);
    if (isProvider(name)) store.send("providerChosen", name);
  };
  const textField = (
    label: string,
    value: string,
    hint: string,
    typed: "addressTyped" | "modelTyped",
  ): TemplateResult =>
    html`<label>
      <span>${label}</span>
      <input
        .value=${live(value)}
        placeholder=${hint}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        @input=${(event: Event) => store.send(typed, valueOfControl(event))}
      />
    </label>`;
  const isOpenAi = settings.provider === "openai-compatible";
  return html`${activity ? notice("Stop the agent to change these.", "warn") : nothing}
    <fieldset class="stack" aria-label="Model settings" ?disabled=${activity !== undefined}>
      <label>
        <span>Provider</span>
        <select @change=${choose}>
          ${Object.entries(PROVIDERS).map(([name, { label }]) => html`<option value=${name} .selected=${name === settings.provider}>${label}</option>`)}
        </select>
      </label>
      ${textField("Address", settings.baseUrl, PROVIDERS[settings.provider].baseUrl, "addressTyped")}
      ${isOpenAi ? html`<p class="soft">Ollama's is suggested. Any server with OpenAI's chat API will do.</p>` : nothing}
      ${textField("Model name", settings.model, "One that can call tools", "modelTyped")} ${keyView(parts)}
      <p class="row">
        <button class="primary" @click=${() => store.send("viewChosen", "Conversation")}>Done</button>
        ${keyId ? html`<button @click=${() => keys.set("")}>Forget the key</button>` : nothing}
      </p>
    </fieldset>`;
}
