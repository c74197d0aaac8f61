import type { Observations } from "@webmcp-reference/clients/recorded";
import Link from "next/link";
import type { ReactNode } from "react";
import { PATTERNS } from "#features/patterns/patterns.ts";
import { readTest } from "#features/source/repository.ts";
import { Source } from "#features/source/source.tsx";
import type { Cause } from "./causes.ts";
import { FOLDER, releaseOf } from "./results.ts";

const SPEC = "packages/clients/e2e/bare-pages.spec.ts";

export function CauseCard({ cause, seen }: { cause: Cause; seen: Observations }): ReactNode {
  const [page, test] = cause.reproduction;
  const pattern = PATTERNS.find(({ slug }) => slug === cause.pattern);
  if (cause.pattern && !pattern) throw new Error(`There is no pattern called ${cause.pattern}.`);
  return (
    <article id={cause.id} className="card min-w-0 p-5 target:ring-2 target:ring-indigo">
      <h3 className="text-xl">{cause.title}</h3>
      <div className="mt-2 grid gap-x-10 gap-y-2 md:grid-cols-2">
        <p className="text-muted">{cause.what}</p>
        <p>
          {cause.remedy}{" "}
          {pattern && (
            <Link href={`/patterns/${pattern.slug}/`} prefetch={false} className="link">
              Pattern: {pattern.title}
            </Link>
          )}
        </p>
      </div>
      <details className="mt-3">
        <summary className="cursor-pointer py-1 font-semibold">Reproduction</summary>
        <div className="mt-3 grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
          <div className="min-w-0 space-y-5">
            <Source path={`${FOLDER}/reproductions/${page}.html`} />
            <Source path={SPEC} code={readTest(SPEC, test)} />
          </div>
          <Recorded seen={seen} />
        </div>
      </details>
    </article>
  );
}

function Recorded({ seen }: { seen: Observations }): ReactNode {
  return (
    <div className="min-w-0 space-y-4 text-sm">
      {Object.entries(seen).map(([client, answers]) => (
        <div key={client}>
          <h4 className="font-semibold">What {releaseOf(client)} gave</h4>
          <dl>
            {Object.entries(answers).map(([asked, answer]) => (
              <div key={asked} className="mt-2">
                <dt className="text-muted">
                  {asked}
                  {typeof answer === "object" && (answer.isError ? " (an error)" : " (not flagged)")}
                </dt>
                <dd className="mt-1 rounded-lg bg-paper p-3 font-mono text-xs wrap-anywhere whitespace-pre-wrap">
                  {typeof answer === "object" ? answer.text : answer || "No tools"}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
