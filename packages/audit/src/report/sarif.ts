import { createHash } from "node:crypto";
import type { Log, Result } from "sarif";
import { type Finding, fingerprintOf } from "../findings.ts";
import { RULES } from "../rule-list.ts";
import type { Report } from "./report.ts";

/** SARIF reads [text](address) in a message as a link, and {0} as a placeholder. */
const literal = (text: string): string => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

/** A browser leaves some characters in a query that a URI may not hold. */
function uriOf(page: string): string {
  const { origin } = new URL(page);
  return origin + page.slice(origin.length).replace(/[[\]{}|^`\\]/g, encodeURIComponent);
}

function resultOf(finding: Finding): Result {
  const { rule, severity, tool, message, evidence, page, isKnown } = finding;
  return {
    ruleId: rule,
    level: severity,
    message: { text: literal(`${tool ? `${tool}: ` : ""}${message} Seen: ${evidence}`) },
    locations: [
      {
        physicalLocation: { artifactLocation: { uri: uriOf(page) } },
        logicalLocations: tool ? [{ name: tool, kind: "function" }] : undefined,
      },
    ],
    partialFingerprints: { "finding/v1": createHash("sha256").update(fingerprintOf(finding)).digest("hex") },
    baselineState: isKnown ? "unchanged" : "new",
  };
}

export function sarifOf({ findings, problem }: Report): Log {
  const rules = Object.entries(RULES).map(([id, { title, why, fix, severity, source }]) => ({
    id,
    shortDescription: { text: literal(title) },
    fullDescription: { text: literal(why) },
    help: { text: literal(fix) },
    helpUri: source.url,
    defaultConfiguration: { level: severity },
  }));
  const notifications = problem ? [{ level: "error" as const, message: { text: literal(problem) } }] : [];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "webmcp-reference audit", rules } },
        invocations: [{ executionSuccessful: !problem, toolExecutionNotifications: notifications }],
        results: findings.map(resultOf),
      },
    ],
  };
}
