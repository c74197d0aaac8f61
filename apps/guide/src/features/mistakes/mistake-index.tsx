import Link from "next/link";
import type { ReactNode } from "react";
import { Source } from "#features/source/source.tsx";
import { PageHead } from "#ui/section.tsx";
import { gallery } from "./gallery.ts";
import { Severity } from "./severity.tsx";

const COMMANDS = `npm run audit -- http://localhost:3000            # reads the tools
npm run audit -- http://localhost:3000 --probe    # and calls the read-only ones`;

export function MistakeIndex(): ReactNode {
  const { mistakes } = gallery();
  return (
    <>
      <PageHead eyebrow="Check my site" title="A gallery of mistakes">
        The audit looks for these {mistakes.length} mistakes in any site, and finds{" "}
        {mistakes.filter(({ isProbed }) => isProbed).length} of them by calling its tools. Each has a live
        page here, flawed beside fixed, on which you play the agent.
      </PageHead>
      <div className="column pb-16">
        <Source path="audit.sh" label="Audit your own site" code={COMMANDS} />
        <div className="mt-8 gap-6 md:columns-2 xl:columns-3">
          {[...Map.groupBy(mistakes, ({ topic }) => topic)].map(([topic, own]) => (
            <section key={topic} className="card mb-6 break-inside-avoid overflow-hidden">
              <div className="dark flex items-baseline justify-between gap-3 px-5 py-3">
                <h2 className="text-lg">{topic}</h2>
                <span className="eyebrow text-lime">{own[0]?.isProbed ? "probe" : "read"}</span>
              </div>
              <ul className="divide-y divide-line">
                {own.map((mistake) => (
                  <li key={mistake.id}>
                    <Link
                      href={`/mistakes/${mistake.id}/`}
                      prefetch={false}
                      className="flex items-center justify-between gap-3 px-5 py-3 font-medium -outline-offset-2 hover:bg-lime/30"
                    >
                      {mistake.title} <Severity of={mistake} />
                    </Link>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
    </>
  );
}
