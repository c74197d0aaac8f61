// Rules as web-platform-tests files.
import { API_PRESENT } from "../harness/load-rules.ts";
import { UNDEFINED } from "../harness/page/protocol.ts";
import type { Rule } from "../harness/rule.ts";
import { statementLine } from "../harness/statements.ts";
import { subjectOf } from "../harness/subject.ts";
import { escapeMarkup } from "../report/escape.ts";
import { HOST_INFO } from "../wpt/host-info.ts";
import { originsFrom } from "./browser/wpt-origins.ts";
import { formatScript } from "./format.ts";
import { type Files, GENERATED, inlineScript } from "./markup.ts";
import { expectedSource, functionBody, sceneCall, type Steps } from "./steps.ts";

const text = (value: unknown): string => JSON.stringify(value);

export const ownNeeds = ({ needs }: Rule): string[] => needs.filter((id) => id !== API_PRESENT);

export function testPath({ id, level }: Rule, kind: "test" | "crashtest" = "test"): string {
  return `${id.slice(1)}${kind === "test" ? "" : "-crash"}${level === "required" ? "" : ".tentative"}.https.html`;
}

/** With placeholders for the server to fill in. */
const headersOf = (rule: Rule): Record<string, string> | undefined => rule.headers?.(originsFrom(HOST_INFO));

function withHeaders(rule: Rule, file: string, html: string): Files {
  const lines = Object.entries(headersOf(rule) ?? {})
    .map(([name, value]) => `${name}: ${value}\n`)
    .join("");
  return { [file]: html, ...(lines && { [`${file}${lines.includes("{{") ? ".sub" : ""}.headers`]: lines }) };
}

function assertion(rule: Rule): string {
  const expected = expectedSource(rule);
  const isSimple = (value: unknown): boolean => value !== UNDEFINED && Object(value) !== value;
  const isList = Array.isArray(rule.expected) && rule.expected.every(isSimple);
  const name = isSimple(rule.expected) ? "assert_equals" : `assert_${isList ? "array" : "json"}_equals`;
  return `${name}(actual, ${expected}, ${text(subjectOf(rule).replaceAll("`", ""))});`;
}

/** Statements that leave the rule's value in `actual`. */
function statementsOf(steps: Steps): string {
  if (steps.top === "restored")
    return `const actual = await inOwnWindow(async () => ${functionBody(steps)});`;
  return `${steps.statements(sceneCall(steps))}\nconst actual = ${steps.isPromise ? "await " : ""}${steps.value};`;
}

function head(rule: Rule, steps: Steps): string {
  const tags = [
    '<meta charset="utf-8">',
    `<title>${escapeMarkup(rule.title)}</title>`,
    `<!-- ${GENERATED} from its rule ${rule.id}. -->`,
    rule.citation && `<link rel="help" href="${escapeMarkup(rule.citation)}">`,
    rule.covers[0] && `<meta name="assert" content="${escapeMarkup(statementLine(rule.covers[0]))}">`,
    steps.top !== "stays" && '<meta name="timeout" content="long">',
  ];
  return tags.filter(Boolean).join("\n");
}

const scriptTags = (...sources: (string | false)[]): string =>
  sources.flatMap((src) => (src ? `<script src="${src}"></script>` : [])).join("\n");

const HELPERS = ["/common/get-host-info.sub.js", "../resources/helpers.js"];

export async function testFiles(rule: Rule, steps: Steps): Promise<Files> {
  const needs = ownNeeds(rule);
  const guards = [
    rule.id !== API_PRESENT && 'assert_implements("modelContext" in document, "WebMCP is not supported");',
    needs.length > 0 && `await assert_prerequisites(${text(needs)});`,
  ].filter(Boolean);
  const script = await formatScript(`${steps.top === "restored" ? "" : steps.declarations}

promise_test(async () => {
${guards.join("\n")}

${statementsOf(steps)}
${assertion(rule)}
}, ${text(rule.title)});`);
  const html = `<!DOCTYPE html>
${head(rule, steps)}
${scriptTags("/resources/testharness.js", "/resources/testharnessreport.js", ...HELPERS, needs.length > 0 && "../resources/prerequisites.sub.js")}
<body>
${inlineScript(script, ' type="module"')}
`;
  return withHeaders(rule, testPath(rule), html);
}

export async function crashtestFiles(rule: Rule, steps: Steps): Promise<Files> {
  const script = await formatScript(`async function steps() ${functionBody(steps)}

// Any outcome passes, as long as the browser lives.
await Promise.allSettled([${steps.top === "restored" ? "inOwnWindow(steps)" : "steps()"}]);
await page.flush();
document.documentElement.classList.remove("test-wait");`);
  const html = `<!DOCTYPE html>
<html class="test-wait">
${head(rule, steps)}
${scriptTags(...HELPERS)}
<body>
${inlineScript(script, ' type="module"')}
`;
  return withHeaders(rule, testPath(rule, "crashtest"), html);
}

export function prerequisitesScript(prerequisites: [Rule, Steps][]): Promise<string> {
  const entries = prerequisites.map(([rule, steps]) => {
    const body = functionBody(steps);
    const members = [
      `title: ${text(rule.title)}`,
      ownNeeds(rule).length > 0 && `needs: ${text(ownNeeds(rule))}`,
      rule.headers && `headers: ${text(headersOf(rule))}`,
      `expected: ${expectedSource(rule)}`,
      `steps: ${steps.top === "restored" ? `() => inOwnWindow(async () => ${body})` : `async () => ${body}`}`,
    ];
    return `${text(rule.id)}: {\n${members.filter(Boolean).join(",\n")}}`;
  });
  return formatScript(`// ${GENERATED}: the behaviours that other tests build on.
"use strict";

const PREREQUISITES = {\n${entries.join(",\n")}};`);
}

export const DOCUMENT_HTML = `<!DOCTYPE html>
<meta charset="utf-8">
<title>A document that a test drives</title>
<!-- ${GENERATED}. -->
<script src="/common/get-host-info.sub.js"></script>
<script src="helpers.js" data-id=""></script>
<body>
`;
