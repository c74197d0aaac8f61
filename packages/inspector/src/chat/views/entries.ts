import {
  DEFENCES,
  type CallEntry,
  type Conversation,
  type DefenceName,
  type Entry,
} from "@webmcp-reference/agent";
import { html, nothing, type TemplateResult } from "lit-html";
import { refusalIn } from "../../journeys/match.ts";
import { isRecord, reveal } from "../../json.ts";
import { valueView } from "../../views/call.ts";
import { badge, type Tone } from "../../views/parts.ts";

interface Manner {
  /** Whether a script speaks in the model's place. */
  isScript: boolean;
  isRunning: boolean;
}

const STATES: Record<CallEntry["state"], [string, Tone]> = {
  proposed: ["Proposed", "info"],
  running: ["Running", "info"],
  returned: ["Returned", "good"],
  failed: ["Failed", "bad"],
  stopped: ["Stopped", "warn"],
  lost: ["Page left", "warn"],
};

function outcomeOf(
  { state, result, stoppedBy, isMalformed }: CallEntry,
  { isRunning }: Manner,
): [string, Tone] {
  if (isMalformed) return ["Malformed", "bad"];
  if (state === "running" && !isRunning) return STATES.lost;
  if (state === "returned" && stoppedBy) return ["Withheld", "warn"];
  return state === "returned" && refusalIn(result) !== undefined ? ["Refused", "warn"] : STATES[state];
}

function defenceView(defence: DefenceName, text: string): TemplateResult {
  return html`<p class="stopped"><b>Stopped by “${DEFENCES[defence].title}”.</b> ${reveal(text)}</p>`;
}

function callView(call: CallEntry, manner: Manner): TemplateResult {
  const { tool, input = {}, told, stoppedBy } = call;
  const [outcome, tone] = outcomeOf(call, manner);
  const isEmpty = isRecord(input) && Object.keys(input).length === 0;
  const toldView = (text: string): TemplateResult =>
    html`<details>
      <summary>What the ${manner.isScript ? "script" : "model"} was told</summary>
      <pre tabindex="0" .textContent=${reveal(text)}></pre>
    </details>`;
  return html`<article class="call step card stack ${tone}" aria-label="Call of ${reveal(tool)}">
    <p class="line">
      <span class="name">${reveal(tool)}</span> ${badge(outcome, tone)}
      ${told?.startsWith("<untrusted-") ? badge("Marked untrusted", "plain") : nothing}
    </p>
    ${isEmpty ? nothing : valueView("input", input)}
    ${stoppedBy ? defenceView(stoppedBy, told ?? "") : nothing}
    ${told === undefined ? nothing : toldView(told)}
  </article>`;
}

function entryView(entry: Entry, manner: Manner): unknown {
  if (entry.kind === "call") return callView(entry, manner);
  if (entry.kind === "request")
    return html`<p class="request said" dir="auto" .textContent=${entry.text}></p>`;
  if (entry.kind === "notice") {
    const { defence, text } = entry;
    return html`<div class="notice warn">${defence ? defenceView(defence, text) : reveal(text)}</div>`;
  }
  const text = reveal(entry.text.trim());
  if (!text) return nothing;
  return html`<div class="reply">
    ${manner.isScript ? badge("Script", "info") : nothing}
    <p dir="auto" .textContent=${text}></p>
  </div>`;
}

export function entriesView({ entries }: Conversation, manner: Manner): unknown[] {
  return entries.map((entry) => entryView(entry, manner));
}
