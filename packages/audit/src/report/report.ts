import { type Finding, SEVERITIES } from "../findings.ts";
import { grouped } from "../grouped.ts";
import { attemptsOf, evidenceOf, gotThrough, type Probe } from "../probe/attempt.ts";
import type { Probing } from "../probe/probe-site.ts";
import { identityOf, type Listed } from "../site.ts";
import { plural, visible } from "../text/visible.ts";

export interface ToolEntry extends Listed {
  kind: "script" | "form";
  page: string;
  frame?: string;
  /** The calls after which the page offers it. */
  after: string[];
  calls: number;
  /** What the probe could not learn of it, and why. */
  gap?: string;
}

/** The contents of audit.json. */
export interface Report {
  version: 1;
  url: string;
  /** Why there was no audit. The lists are then empty. */
  problem?: string;
  browser?: string;
  runtime?: "native" | "polyfill";
  mode?: "read" | "probe" | "probe with writes";
  seed?: number;
  pages: string[];
  skippedPages: string[];
  tools: ToolEntry[];
  findings: Finding[];
}

export const failedReport = (url: string, problem: string): Report => ({
  version: 1,
  url,
  problem,
  pages: [],
  skippedPages: [],
  tools: [],
  findings: [],
});

/** The findings that fail an audit. */
export const errorsOf = ({ findings }: Report): Finding[] =>
  findings.filter(({ severity, isKnown }) => severity === "error" && !isKnown);

function gapOf({ good, isCutShort }: Probe): string | undefined {
  if (gotThrough(good))
    return isCutShort ? "Partly probed: its trials ran out of time. Raise --timeout." : undefined;
  if (/hung|crashed/.test(good.ending)) return undefined;
  return `Partly probed: no input got past its checks, so give one in --inputs. ${evidenceOf(good)}`;
}

export function toolEntries({ tools, probes, objections }: Probing): ToolEntry[] {
  const probed = new Map(probes.map((probe) => [identityOf(probe.tool), probe]));
  return tools.map((tool) => {
    const { name, title, description, inputSchema = null, annotations, page, frame, form, via } = tool;
    const [probe, objection] = [probed.get(identityOf(tool)), objections.get(identityOf(tool))];
    const gap = probe ? gapOf(probe) : objection && `Not called: ${objection}.`;
    return {
      name,
      title,
      description,
      kind: form ? "form" : "script",
      inputSchema,
      annotations,
      page,
      frame,
      after: via.map((step) => step.tool.name),
      calls: probe ? [...attemptsOf(probe), probe.cancelled, probe.serverDown].filter(Boolean).length : 0,
      gap: gap && visible(gap),
    };
  });
}

export const byRule = (findings: Finding[]): [Finding, ...Finding[]][] =>
  grouped(findings, ({ rule, severity, isKnown }) => `${rule} ${severity} ${isKnown}`);

export function scopeOf({ tools, pages, mode, browser, runtime }: Report): string {
  const calls = tools.reduce((sum, tool) => sum + tool.calls, 0);
  const done = mode === "read" ? "No tool was called" : `${plural(calls, "call")} made`;
  const host = `Chromium ${browser}${runtime === "polyfill" ? " with a polyfill" : ""}`;
  return `${plural(tools.length, "tool")} on ${plural(pages.length, "page")}, in ${host}. ${done}.`;
}

export function tallyOf({ findings }: Report): string {
  const fresh = findings.filter(({ isKnown }) => !isKnown);
  const counts = SEVERITIES.map((level) =>
    plural(fresh.filter(({ severity }) => severity === level).length, level),
  );
  const known = findings.length - fresh.length;
  return `${counts.join(", ")}${known > 0 ? `, besides ${plural(known, "finding")} in the baseline` : ""}.`;
}
