import type { Mistake, Variant } from "@webmcp-reference/audit/gallery";
import Link from "next/link";
import type { ReactNode } from "react";
import { PATTERNS } from "#features/patterns/patterns.ts";
import { Source } from "#features/source/source.tsx";
import { PageHead } from "#ui/section.tsx";
import { AuditCommand } from "./audit-command.tsx";
import { gallery, livePath } from "./gallery.ts";
import { Severity } from "./severity.tsx";

const LOOKS = {
  flawed: { heading: "Flawed", border: "border-t-red-700", lines: "removed" },
  fixed: { heading: "Fixed", border: "border-t-green-700", lines: "added" },
};

function Version({ mistake, variant }: { mistake: Mistake; variant: Variant }): ReactNode {
  const { heading, border, lines } = LOOKS[variant];
  const { source, ownLines } = mistake[variant];
  const path = livePath(mistake.id, variant);
  return (
    <section className="min-w-0 space-y-4">
      <div className={`card overflow-hidden border-t-4 ${border}`}>
        <div className="flex items-baseline justify-between gap-4 border-b border-line px-4 py-2.5">
          <h2 className="text-xl">{heading}</h2>
          {/* In a tab of its own, since a page's headers can bind the other pages of its tab. */}
          <a href={path} target="_blank" rel="noopener" className="link text-sm">
            Open the {variant} page
          </a>
        </div>
        <iframe src={path} title={`The ${variant} page`} className="block h-96 w-full" />
      </div>
      <Source path={path} label={`${variant}.html`} code={source} marked={{ lines: ownLines, as: lines }} />
    </section>
  );
}

export function MistakePage({ mistake }: { mistake: Mistake }): ReactNode {
  const { id, topic, title, why, fix, source, isProbed } = mistake;
  const { mistakes } = gallery();
  const next = mistakes[mistakes.indexOf(mistake) + 1];
  const pattern = PATTERNS.find(({ slug }) => slug === mistake.pattern);
  if (!pattern)
    throw new Error(`The rule ${id} names the pattern ${mistake.pattern}, which the guide lacks.`);

  return (
    <>
      <PageHead eyebrow={`Mistakes: ${topic}`} title={title}>
        {why}
      </PageHead>
      <div className="column space-y-8 pb-16">
        <div className="card space-y-3 p-5">
          <p className="flex flex-wrap items-center gap-3">
            <Severity of={mistake} /> <code className="font-mono text-sm text-muted">{id}</code>
          </p>
          <p>
            <strong>Fix:</strong> {fix}
          </p>
          <p className="flex flex-wrap gap-x-8 gap-y-2 text-sm">
            <Link href={`/patterns/${pattern.slug}/`} prefetch={false} className="link">
              Pattern: {pattern.title}
            </Link>
            <a href={source.url} className="link">
              {source.title}
            </a>
          </p>
        </div>
        <div className="grid items-start gap-6 lg:grid-cols-2">
          <Version mistake={mistake} variant="flawed" />
          <Version mistake={mistake} variant="fixed" />
        </div>
        <section className="space-y-3">
          <h2 className="text-2xl">See the audit find it</h2>
          <AuditCommand path={livePath(id, "flawed")} isProbed={isProbed} />
        </section>
        <Link
          href={next ? `/mistakes/${next.id}/` : "/mistakes/"}
          prefetch={false}
          className="link inline-block"
        >
          {next ? `Next: ${next.title}` : "All the mistakes"}
        </Link>
      </div>
    </>
  );
}
