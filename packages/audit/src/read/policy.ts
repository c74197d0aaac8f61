import type { PageFacts } from "../site.ts";

/** The allowlist of `tools` as the header has it, such as `(self)`. Of several, the last counts. */
export const toolsPolicyOf = ({ headers }: PageFacts): string | undefined =>
  [...(headers["permissions-policy"] ?? "").matchAll(/(?:^|,)\s*tools=(\([^)]*\)|[^,;\s]+)/g)].at(-1)?.[1];

export function forbidsTools(page: PageFacts): boolean {
  const policy = toolsPolicyOf(page);
  return policy !== undefined && !/\bself\b|\*/.test(policy) && !policy.includes(new URL(page.url).origin);
}

export const isSiteKeyed = ({ headers }: PageFacts): boolean =>
  headers["origin-agent-cluster"]?.trim() === "?0";

/** The tools that the top document tried to offer, whether or not the browser took them. */
export function attemptedNames({ documents: [top] }: PageFacts): string[] {
  return [
    ...new Set([...(top?.registrations ?? []), ...(top?.forms ?? [])].flatMap(({ name }) => name ?? [])),
  ];
}
