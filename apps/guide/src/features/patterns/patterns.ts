import { AGENT_PATTERNS } from "./agent-patterns.ts";
import { CLIENT_PATTERNS } from "./client-patterns.ts";
import { FORM_PATTERNS } from "./form-patterns.ts";
import { PAGE_PATTERNS } from "./page-patterns.ts";
import type { Pattern } from "./pattern.ts";
import { REAL_USE_PATTERNS } from "./real-use-patterns.ts";
import { TOOL_PATTERNS } from "./tool-patterns.ts";
import { TRUST_PATTERNS } from "./trust-patterns.ts";

export const PATTERNS: readonly Pattern[] = [
  ...TOOL_PATTERNS,
  ...PAGE_PATTERNS,
  ...TRUST_PATTERNS,
  ...FORM_PATTERNS,
  ...CLIENT_PATTERNS,
  ...REAL_USE_PATTERNS,
  ...AGENT_PATTERNS,
];
