import type { ReactNode } from "react";
import { Source } from "#features/source/source.tsx";
import { PageHead } from "#ui/section.tsx";
import { SiteLink } from "./site-link.tsx";
import type { Site } from "./sites.ts";
import { toolFiles } from "./tool-files.ts";

export function SiteTools({ site }: { site: Site }): ReactNode {
  const tools = toolFiles(site.name);
  return (
    <>
      <PageHead eyebrow="Tool source" title={site.title}>
        {site.summary}{" "}
        <SiteLink site={site.name} className="link">
          Open it
        </SiteLink>
      </PageHead>
      <div className="column grid items-start gap-8 pb-16 lg:grid-cols-[14rem_minmax(0,1fr)]">
        <nav
          aria-label="Tools"
          className="top-6 flex flex-wrap gap-x-4 gap-y-2 font-mono text-sm lg:sticky lg:flex-col"
        >
          {tools.map(({ name }) => (
            <a key={name} href={`#${name}`} className="link py-0.5">
              {name}
            </a>
          ))}
        </nav>
        <div className="min-w-0 space-y-10">
          {tools.map(({ name, path }) => (
            <section key={name} id={name}>
              <h2 className="mb-3 font-mono text-xl">{name}</h2>
              <Source path={path} />
            </section>
          ))}
        </div>
      </div>
    </>
  );
}
