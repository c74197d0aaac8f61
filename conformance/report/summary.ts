import { escapeMarkdown, fenced } from "./escape.ts";
import {
  closingLine,
  type Finding,
  headline,
  type Judgement,
  type Standing,
  whatHappened,
  withoutEchoes,
} from "./judgement.ts";

const SECTIONS: [Standing, heading: string][] = [
  ["new failure", "New failures"],
  ["unexpected pass", "Unexpected passes"],
  ["better", "Better than the target's own runtime"],
  ["known failure", "Known failures"],
];

function entryOf(label: string, finding: Finding): string {
  const { result, standing, title, reason = "", reference, rerun } = finding;
  const heading = `- **${escapeMarkdown(result.test)}** on ${escapeMarkdown(label)}: ${result.status}.`;
  if (standing === "known failure") return `${heading} ${escapeMarkdown(reason)}`;
  const details = [escapeMarkdown(whatHappened(finding)), reference, fenced(rerun, "sh")].filter(Boolean);
  return `${heading} ${escapeMarkdown(title)}\n\n${details.join("\n\n").replaceAll(/^(?=.)/gm, "  ")}\n`;
}

/** For a job's summary page or a comment: what changed comes first. */
export function summaryOf(judgements: Judgement[]): string {
  const sections = SECTIONS.flatMap(([wanted, heading]) => {
    const entries = judgements.flatMap(({ run, findings }) =>
      withoutEchoes(findings.filter(({ standing }) => standing === wanted)).map((one) =>
        entryOf(run.run_info.label, one),
      ),
    );
    return entries.length > 0 ? [`## ${heading} (${entries.length})\n\n${entries.join("\n").trimEnd()}`] : [];
  });
  const runs = judgements.map(({ run }) => `- ${escapeMarkdown(headline(run))}`).join("\n");
  const total = closingLine(judgements.flatMap(({ findings }) => findings));
  return `${["# WebMCP conformance", total, ...sections, `## Runs\n\n${runs}`].join("\n\n")}\n`;
}
