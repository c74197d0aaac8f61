import type { ListedTool } from "@webmcp-reference/webmcp/dialect";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import type { Draft } from "../place.ts";
import { makeCall } from "../tools/call.ts";
import { fieldsFrom, fieldsOf, inputOf, typedInto } from "../tools/fields.ts";
import { keyOf } from "../tools/list.ts";
import { fieldView } from "./field.ts";
import { notice, valueOfControl } from "./parts.ts";

export function toolForm(model: Model, tool: ListedTool): TemplateResult {
  const fields = fieldsOf(tool.inputSchema);
  const draft: Draft = model.place.drafts[keyOf(tool)] ?? { fields: {} };
  const edit = (change: Partial<Draft>): void => model.send("draftEdited", keyOf(tool), change);

  const withInput = (then: (input: object) => void): void => {
    try {
      then(inputOf(fields, draft));
    } catch (cause) {
      edit({ problem: messageOf(cause) });
    }
  };
  const onInput = (event: Event): void => {
    if (draft.json !== undefined) return edit({ json: valueOfControl(event) });
    if (!(event.currentTarget instanceof HTMLFormElement)) return;
    const data = new FormData(event.currentTarget);
    const texts = (name: string): string[] => data.getAll(name).filter((value) => typeof value === "string");
    edit({ fields: Object.fromEntries(fields.map(({ name }) => [name, texts(name)])) });
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    withInput((input) => void makeCall(model, tool, input, "you"));
  };
  const switchEditor = (): void =>
    withInput((input) =>
      draft.json === undefined
        ? edit({ json: JSON.stringify(input, null, 2) })
        : edit({ json: undefined, fields: fieldsFrom(fields, input) }),
    );

  const editor =
    draft.json === undefined
      ? repeat(
          fields,
          ({ name }) => name,
          (field) => fieldView(field, typedInto(draft, field.name)),
        )
      : html`<textarea
          class="json"
          aria-label="Input as JSON"
          rows="6"
          spellcheck="false"
          .defaultValue=${draft.json}
        ></textarea>`;
  return html`<form class="stack" @input=${onInput} @submit=${onSubmit}>
    ${editor}
    <div role="alert">${draft.problem ? notice(draft.problem, "bad") : nothing}</div>
    <p class="row">
      <button class="primary">Call</button>
      <button type="button" @click=${switchEditor}>
        ${draft.json === undefined ? "Edit as JSON" : "Back to the form"}
      </button>
    </p>
  </form>`;
}
