import { createHash } from "node:crypto";
import { escape } from "html-escaper";
import type { Finding } from "../findings.ts";
import { RULES } from "../rule-list.ts";
import { clip, count, plural, shown, visible } from "../text/visible.ts";
import { byRule, type Report, scopeOf, tallyOf, type ToolEntry } from "./report.ts";
import { STYLES } from "./styles.ts";

const SHOWN_AT_FIRST = 8;

class Markup {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

type Part = string | Markup | Markup[] | undefined;

/** Every string that is put in becomes text. */
function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  const sourceOf = (part: Part): string =>
    [part ?? []]
      .flat()
      .map((one) => (typeof one === "string" ? escape(visible(one)) : one.source))
      .join("");
  return new Markup(literals.map((literal, index) => literal + sourceOf(parts[index])).join(""));
}

const findingItem = ({ tool, page, message, evidence }: Finding): Markup =>
  markup`<li><b>${tool ?? "The page"}</b> <span class="quiet">on ${new URL(page).pathname}</span><br>${message}<pre>${evidence}</pre></li>`;

function ruleCard(findings: [Finding, ...Finding[]]): Markup {
  const [{ rule, severity, fix, source, pattern, isKnown }] = findings;
  const rest = findings.slice(SHOWN_AT_FIRST);
  const more = markup`<details><summary>${count(rest.length)} more</summary><ul>${rest.map(findingItem)}</ul></details>`;
  return markup`<article class="${severity}">
    <span class="level">${severity}</span><code>${rule}</code> <span class="quiet">${isKnown ? "in the baseline" : ""}</span>
    <h3>${RULES[rule]?.title}</h3>
    <p>${RULES[rule]?.why}</p>
    <ul>${findings.slice(0, SHOWN_AT_FIRST).map(findingItem)}</ul>${rest.length > 0 ? more : undefined}
    <p><b>Fix:</b> ${fix}</p>
    <p class="quiet"><a href="${source.url}">${source.title}</a> · <a href="${pattern}">The guide’s pattern</a></p>
  </article>`;
}

function toolRow({
  name,
  kind,
  description,
  inputSchema,
  annotations,
  calls,
  gap,
  after,
}: ToolEntry): Markup {
  const hints = Object.keys(annotations).filter((hint) => annotations[hint]);
  const facts = [
    kind,
    ...hints,
    ...(calls > 0 ? [plural(calls, "call")] : []),
    ...(gap ? [gap.split(":")[0]] : []),
  ];
  return markup`<details><summary><b>${name}</b> <span class="quiet">${facts.join(" · ")}</span></summary>
    <p>${clip(description, 2000)}</p>
    <p class="quiet">${after.length > 0 ? `Offered after ${after.join(", ")}. ` : ""}${gap}</p>
    <pre>${shown(inputSchema, 4000)}</pre></details>`;
}

function body(report: Report): Markup {
  const { problem, findings, tools, skippedPages, mode } = report;
  if (problem) return markup`<article class="error"><p>${problem}</p></article>`;
  const next =
    mode === "read" ? "Add --probe to see how the tools behave." : "The list below says what was called.";
  const none = markup`<article><p>No rule found anything. ${next}</p></article>`;
  const skipped = markup`<h2>Pages left out</h2><ul>${skippedPages.map((why) => markup`<li>${why}</li>`)}</ul>`;
  return markup`<h2>Findings</h2>${findings.length > 0 ? byRule(findings).map(ruleCard) : none}
    <h2>Tools</h2><div class="tools">${tools.length > 0 ? tools.map(toolRow) : markup`<details><summary>None</summary></details>`}</div>
    ${skippedPages.length > 0 ? skipped : undefined}`;
}

/** One file, with no script. */
export function htmlOf(report: Report): string {
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${createHash("sha256").update(STYLES).digest("base64")}'`;
  return markup`<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>WebMCP audit of ${report.url}</title><link rel="icon" href="data:,"><style>${new Markup(STYLES)}</style>
<header><div><p class="eyebrow">WebMCP audit</p>
  <h1>${report.problem ? "Could not audit" : tallyOf(report).slice(0, -1)}</h1>
  <p>${report.url}</p><p>${report.problem ? undefined : scopeOf(report)}</p></div></header>
<main>${body(report)}</main></html>`.source;
}
