import type { ListedTool } from "@webmcp-reference/webmcp/dialect";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { reveal } from "../json.ts";
import type { Model } from "../model.ts";
import { toolWarnings } from "../tools/budgets.ts";
import { fieldsOf } from "../tools/fields.ts";
import { formOf, keyOf } from "../tools/list.ts";
import { sourceLink } from "../tools/source-link.ts";
import { callView } from "./call.ts";
import { badge, notice } from "./parts.ts";
import { toolForm } from "./tool-form.ts";

function hints(tool: ListedTool): unknown[] {
  const { readOnlyHint, untrustedContentHint, consequentialHint } = tool.annotations;
  const form = formOf(tool);
  return [
    form && badge(form.hasAttribute("toolautosubmit") ? "form, autosubmit" : "form, you submit", "info"),
    readOnlyHint && badge("read-only", "good"),
    consequentialHint && badge("consequential", "bad"),
    untrustedContentHint && badge("untrusted content", "warn"),
    toolWarnings(tool).length > 0 && badge("over budget", "bad"),
    tool.origin !== location.origin && badge("cross-origin", "info"),
  ].filter(Boolean);
}

function details(model: Model, tool: ListedTool): TemplateResult {
  const source = sourceLink(tool, model.options, new URL(location.href));
  const latest = model.place.log.find((call) => call.tool === tool.name && call.by === "you");
  return html`<details>
      <summary>JSON Schema</summary>
      <pre tabindex="0">${reveal(JSON.stringify(tool.inputSchema ?? {}, null, 2))}</pre>
    </details>
    ${source ? html`<p><a href=${source} target="_blank">Read the source</a></p>` : nothing}
    ${toolWarnings(tool).map((warning) => notice(warning, "bad"))} ${toolForm(model, tool)}
    ${latest ? html`<div class="follow">${callView(latest)}</div>` : nothing}`;
}

function signature(tool: ListedTool): TemplateResult {
  const parts = fieldsOf(tool.inputSchema).map(
    ({ name, required, type }) => `${name}${required ? "" : "?"}: ${type}`,
  );
  return html`<p class="signature">${reveal(parts.length > 0 ? `{ ${parts.join(", ")} }` : "{}")}</p>`;
}

function toolView(model: Model, tool: ListedTool): TemplateResult {
  const isOpen = model.place.openTool === keyOf(tool);
  const toggle = (): void => model.send("toolToggled", keyOf(tool));
  return html`<li class="tool card stack ${isOpen ? "follow" : ""}">
    <button aria-expanded=${isOpen} @click=${toggle}>
      <span class="line"><span class="name">${tool.name}</span> ${hints(tool)}</span>
      ${tool.title ? html`<span class="soft">${reveal(tool.title)}</span>` : nothing}
    </button>
    <p class="description">${reveal(tool.description)}</p>
    ${signature(tool)} ${isOpen ? details(model, tool) : nothing}
  </li>`;
}

export function toolsView(model: Model): TemplateResult {
  if (!model.state.listing) return html`<p class="soft">Looking for tools…</p>`;
  const { tools, problem } = model.state.listing;
  if (problem) return notice(problem, "warn");

  // A tool may remove itself, and its last result should not go with it.
  const [latest] = model.place.log;
  const isOrphan = latest?.by === "you" && !tools.some(({ name }) => name === latest.tool);
  const groups = Map.groupBy(tools, ({ origin }) => origin);
  return html`${isOrphan ? html`<div class="follow">${callView(latest)}</div>` : nothing}
  ${tools.length === 0 ? html`<p class="soft">This page offers no tools right now.</p>` : nothing}
  ${repeat(
    groups,
    ([origin]) => origin,
    ([origin, group]) =>
      html`<h3 class="soft">${origin}</h3>
        <ul class="stack" aria-label="Tools of ${origin}">
          ${repeat(group, keyOf, (tool) => toolView(model, tool))}
        </ul>`,
  )}`;
}
