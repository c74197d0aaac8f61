import { styleText } from "node:util";
import { grouped } from "../grouped.ts";
import type { Finding } from "../findings.ts";
import { RULES } from "../rule-list.ts";
import { clip, count, visible } from "../text/visible.ts";
import { byRule, type Report, scopeOf, tallyOf } from "./report.ts";

const MOST_OF_A_RULE = 5;
const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

function ruleLines(findings: [Finding, ...Finding[]], paint: Paint): string[] {
  const [{ rule, severity, fix, source, pattern }] = findings;
  const more = findings.length - MOST_OF_A_RULE;
  return [
    `${paint(COLOURS[severity], severity)}  ${paint("bold", RULES[rule]?.title ?? rule)}  ${paint("dim", rule)}`,
    // Each line starts with our own mark, since CI services obey commands at the start of a line.
    ...findings
      .slice(0, MOST_OF_A_RULE)
      .flatMap(({ tool, page, message, evidence }) => [
        `  - ${tool ?? new URL(page).pathname}: ${message}`,
        paint("dim", `    Seen: ${evidence}`),
      ]),
    ...(more > 0 ? [`  - and ${count(more)} more, which --out lists`] : []),
    `  Fix: ${fix}`,
    paint("dim", `  Source: ${source.url}  Pattern: ${pattern}`),
    "",
  ];
}

function gapLines({ tools, skippedPages }: Report): string[] {
  const gaps = grouped(
    tools.filter(({ gap }) => gap),
    ({ gap }) => gap ?? "",
  ).map((group) => `${clip(group.map(({ name }) => name).join(", "), 200)}: ${group[0].gap}`);
  const lines = [...gaps, ...skippedPages].map((line) => `  - ${visible(line)}`);
  return lines.length > 0 ? ["Not covered", ...lines, ""] : [];
}

/** The report for a terminal. A site's text cannot move the cursor or begin a line. */
export function summaryOf(report: Report, hasColour = false): string {
  const paint: Paint = (style, text) => (hasColour ? styleText(style, text) : text);
  if (report.problem) return `Could not audit. ${visible(report.problem)}`;
  return [
    paint("bold", report.url),
    scopeOf(report),
    "",
    ...byRule(report.findings.filter(({ isKnown }) => !isKnown)).flatMap((group) => ruleLines(group, paint)),
    ...gapLines(report),
    paint("bold", tallyOf(report)),
    ...(report.mode === "read" ? ["Add --probe to see how the tools behave."] : []),
  ].join("\n");
}
