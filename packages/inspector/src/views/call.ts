import { html, nothing, type TemplateResult } from "lit-html";
import { refusalIn } from "../journeys/match.ts";
import { isRecord, reveal } from "../json.ts";
import type { Call } from "../place.ts";
import { resultWarnings } from "../tools/budgets.ts";
import { badge, notice, type Tone } from "./parts.ts";

const LONGEST_SHOWN = 20_000;

const STATES: Record<Call["state"], [string, Tone]> = {
  running: ["Running", "info"],
  returned: ["Returned", "good"],
  rejected: ["Rejected by the browser", "bad"],
  cancelled: ["Cancelled", "warn"],
  interrupted: ["Page left", "warn"],
  unseen: ["Result not visible", "plain"],
};

export function outcomeView({ state, result, milliseconds }: Call): TemplateResult {
  const isRefusal = state === "returned" && refusalIn(result) !== undefined;
  const time = milliseconds === undefined ? "" : `${milliseconds.toLocaleString("en-US")} ms`;
  return html`${isRefusal ? badge("Refused", "warn") : badge(...STATES[state])}
    <span class="soft end">${time}</span>`;
}

/** One member to a line, the verdict first, and no braces round the whole: there is little room at this size of type. */
function asText(value: unknown): string {
  const isVerdict = ([key]: [string, unknown]): number => Number(["ok", "code", "error"].includes(key));
  const members = Object.entries(isRecord(value) ? value : {}).toSorted(
    (a, b) => isVerdict(b) - isVerdict(a),
  );
  const text =
    members.length > 0
      ? members.map(([key, member]) => `${key}: ${JSON.stringify(member, null, 1)}`).join("\n")
      : typeof value === "string"
        ? value
        : JSON.stringify(value);
  const more = text.length > LONGEST_SHOWN ? `\n… and ${text.length - LONGEST_SHOWN} more characters` : "";
  return reveal(text.slice(0, LONGEST_SHOWN)) + more;
}

export function valueView(label: "input" | "result", value: unknown): TemplateResult {
  return html`<pre
    class=${label}
    role="group"
    aria-label=${label}
    tabindex="0"
    .textContent=${asText(value)}
  ></pre>`;
}

function resultView({ result, untrusted }: Call): TemplateResult {
  if (!untrusted || result === null) return valueView("result", result);
  return html`<div class="untrusted">
    <p><b>Untrusted</b>: ${untrusted}</p>
    ${valueView("result", result)}
  </div>`;
}

/** A call's input and result. */
export function exchangeView(call: Call): TemplateResult {
  return html`${Object.keys(call.input).length > 0 ? valueView("input", call.input) : nothing}
  ${call.result === undefined ? nothing : resultView(call)}
  ${resultWarnings(call.result).map((warning) => notice(warning, "warn"))}`;
}

const CALLERS: Record<Call["by"], string> = {
  you: "you",
  script: "the script",
  agent: "the chat's agent",
  recording: "the chat's recorded run",
  other: "another agent",
};

export function callView(call: Call): TemplateResult {
  return html`<article class="card stack" aria-label="Call of ${call.tool}">
    <p class="line"><span class="name">${call.tool}</span> ${outcomeView(call)}</p>
    ${exchangeView(call)}
    <p class="soft">${new Date(call.startedAt).toLocaleTimeString("en-US")}, by ${CALLERS[call.by]}</p>
  </article>`;
}
