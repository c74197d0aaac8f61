import type { SiteName } from "#features/sites/sites.ts";

export interface Pattern {
  slug: string;
  group: string;
  title: string;
  /** Two sentences. */
  problem: string;
  /** Shown in full, and offered for copying. Paths start at the project's root. */
  sources: string[];
  live: { site: SiteName; path?: string; how: string };
  /** A spec file, and the start of a test's title in it. */
  test: [file: string, title: string];
  /** Ids of the conformance rules for the browser behavior that the pattern relies on or works around. */
  rules: string[];
}

export const inGroup = (group: string, patterns: Omit<Pattern, "group">[]): Pattern[] =>
  patterns.map((pattern) => ({ ...pattern, group }));
