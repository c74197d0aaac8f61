import type { Settings } from "./options.ts";
import type { Probe } from "./probe/attempt.ts";
import type { Problem, Rule, Severity, Source } from "./rule.ts";
import { RULES } from "./rule-list.ts";
import type { PageFacts, Tool } from "./site.ts";
import { GUIDE } from "./sources.ts";
import { clip, visible } from "./text/visible.ts";

export interface Finding {
  rule: string;
  severity: Severity;
  /** Null for a finding about the page as a whole. */
  tool: string | null;
  message: string;
  evidence: string;
  subject?: string;
  page: string;
  fix: string;
  source: Source;
  /** The address of the guide's pattern. */
  pattern: string;
  /** Whether the baseline has it. */
  isKnown: boolean;
}

export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

const gravity = ({ severity }: Pick<Finding, "severity">): number => -SEVERITIES.indexOf(severity);

/** It leaves out the address and the evidence, so that a baseline holds on another port and with another seed. */
export const fingerprintOf = ({ rule, tool, subject }: Pick<Finding, "rule" | "tool" | "subject">): string =>
  JSON.stringify([rule, tool, subject ?? null]);

interface Facts {
  pages: PageFacts[];
  tools: Tool[];
  probes: Probe[];
}

function problemsOf(rule: Rule, { pages, tools, probes }: Facts): (Problem & { page: string })[] {
  const on = (problems: Iterable<Problem>, page: string, tool?: string): (Problem & { page: string })[] =>
    [...problems].map((problem) => ({ tool, ...problem, page }));
  if ("checkPage" in rule) return pages.flatMap((page) => on(rule.checkPage(page), page.url));
  if ("checkTool" in rule) return tools.flatMap((tool) => on(rule.checkTool(tool), tool.page, tool.name));
  return probes.flatMap((probe) => on(rule.checkProbe(probe), probe.tool.page, probe.tool.name));
}

/** Runs every rule. Of the problems with one fingerprint, the gravest stands for all. */
export function findingsOf(facts: Facts, baseline: Settings["baseline"]): Finding[] {
  const known = new Map(baseline?.findings.map((finding) => [fingerprintOf(finding), gravity(finding)]));
  const safe = (text: string): string => visible(clip(text, 700));
  const findings = Object.entries(RULES).flatMap(([id, rule]) =>
    problemsOf(rule, facts).map(
      ({ severity = rule.severity, tool, subject, message, evidence, page }): Finding => {
        const identity = {
          rule: id,
          severity,
          tool: tool === undefined ? null : safe(tool),
          subject: subject && safe(subject),
        };
        return {
          ...identity,
          message: safe(message),
          evidence: safe(evidence),
          page,
          fix: rule.fix,
          source: rule.source,
          pattern: `${GUIDE}/patterns/${rule.pattern}/`,
          isKnown: (known.get(fingerprintOf(identity)) ?? -Infinity) >= gravity(identity),
        };
      },
    ),
  );
  const distinct = new Map<string, Finding>();
  for (const finding of findings.toSorted((one, other) => gravity(other) - gravity(one))) {
    if (!distinct.has(fingerprintOf(finding))) distinct.set(fingerprintOf(finding), finding);
  }
  return [...distinct.values()];
}
