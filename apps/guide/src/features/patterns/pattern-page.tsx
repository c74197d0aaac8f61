import Link from "next/link";
import type { ReactNode } from "react";
import { MATRIX_PATH, recordedRuns } from "#features/matrix/results.ts";
import { SiteLink } from "#features/sites/site-link.tsx";
import { readTest } from "#features/source/repository.ts";
import { Source } from "#features/source/source.tsx";
import { PageHead } from "#ui/section.tsx";
import type { Pattern } from "./pattern.ts";
import { PATTERNS } from "./patterns.ts";

export function PatternPage({ pattern }: { pattern: Pattern }): ReactNode {
  const { group, title, problem, sources, live, test, rules } = pattern;
  const next = PATTERNS[PATTERNS.indexOf(pattern) + 1];
  const runs = recordedRuns();
  const passes = (rule: string): string => {
    const statuses = runs.flatMap(({ results }) => results.find(({ test: id }) => id === rule)?.status ?? []);
    if (statuses.length === 0) throw new Error(`"${title}" cites ${rule}, which no recorded run has.`);
    if (statuses.includes("OK")) return "observed, not graded";
    return `passes in ${statuses.filter((status) => status === "PASS").length} of ${statuses.length} recorded runs`;
  };

  return (
    <>
      <PageHead eyebrow={group} title={title}>
        {problem}
      </PageHead>
      <div className="column grid items-start gap-8 pb-16 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="card min-w-0 divide-y divide-line text-sm *:space-y-3 *:p-5 lg:order-last">
          <section>
            <h2 className="text-lg">See it live</h2>
            <p className="text-muted">{live.how}</p>
            <SiteLink site={live.site} path={live.path} className="button">
              Open the site
            </SiteLink>
          </section>
          <section>
            <h2 className="text-lg">Files to copy</h2>
            <p>
              <Link href="/start/" prefetch={false} className="link">
                The library
              </Link>
              , and these to adapt:
            </p>
            <ul className="space-y-2 font-mono text-xs wrap-anywhere text-muted">
              {sources
                .filter((path) => !path.startsWith("packages/webmcp/"))
                .map((path) => (
                  <li key={path}>{path}</li>
                ))}
            </ul>
          </section>
          <section hidden={rules.length === 0}>
            <h2 className="text-lg">Rules it relies on</h2>
            {rules.map((rule) => (
              <p key={rule}>
                <a href={`${MATRIX_PATH}#${rule.slice(1)}`} className="link font-mono text-xs wrap-anywhere">
                  {rule}
                </a>
                <span className="block text-xs text-muted">{passes(rule)}</span>
              </p>
            ))}
          </section>
        </div>
        <div className="min-w-0 space-y-5">
          {sources.map((path) => (
            <Source key={path} path={path} />
          ))}
          <h2 className="pt-4 text-2xl">Its test</h2>
          <Source path={test[0]} code={readTest(...test)} />
          {next && (
            <Link href={`/patterns/${next.slug}/`} prefetch={false} className="link inline-block pt-2">
              Next: {next.title}
            </Link>
          )}
        </div>
      </div>
    </>
  );
}
