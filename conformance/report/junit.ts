import { escapeMarkup } from "./escape.ts";
import { type Finding, isUnexpected, type Judgement, whatHappened } from "./judgement.ts";

const isExcused = ({ standing }: Finding): boolean => standing === "known failure" || standing === "blocked";

function outcomeOf(finding: Finding): string {
  const { result, standing, reference, rerun, reason } = finding;
  if (isUnexpected(finding)) {
    const message = escapeMarkup(`${standing}: ${whatHappened(finding)}`);
    return `<failure type="${result.status}" message="${message}">${escapeMarkup(`${reference}\n${rerun}`)}</failure>`;
  }
  return isExcused(finding)
    ? `<skipped message="${escapeMarkup(`${standing}: ${reason ?? result.message}`)}"/>`
    : "";
}

function suiteOf({ run, findings }: Judgement): string {
  const label = escapeMarkup(run.run_info.label);
  const counts = `tests="${findings.length}" failures="${findings.filter(isUnexpected).length}" errors="0" skipped="${findings.filter(isExcused).length}"`;
  const cases = findings.map((finding) => {
    const { test, duration } = finding.result;
    const name = escapeMarkup(`${test}: ${finding.title}`);
    return `    <testcase classname="${label}" name="${name}" time="${duration / 1000}">${outcomeOf(finding)}</testcase>\n`;
  });
  return `  <testsuite name="${label}" ${counts} time="${(run.time_end - run.time_start) / 1000}">\n${cases.join("")}  </testsuite>\n`;
}

/** Only an unexpected result is a failure. A known one is skipped, so that no dashboard calls it a pass. */
export function junitOf(judgements: Judgement[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="WebMCP conformance">\n${judgements.map(suiteOf).join("")}</testsuites>\n`;
}
