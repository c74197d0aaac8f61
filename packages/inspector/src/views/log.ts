import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Model } from "../model.ts";
import { callView } from "./call.ts";

export function logView(model: Model): TemplateResult {
  const { log } = model.place;
  if (log.length === 0) return html`<p class="soft">No calls yet. Call a tool or play a journey.</p>`;
  const clear = (): void => model.send("logCleared");
  return html`<p class="line follow">
      <span class="soft">Newest first</span> <button class="end" @click=${clear}>Clear log</button>
    </p>
    ${repeat(
      log,
      ({ id }) => id,
      (call) => guard([call.state], () => callView(call)),
    )}`;
}
