import Image from "next/image";
import Link from "next/link";
import type { ReactNode } from "react";
import { StageBadge } from "#features/progress/stage-badge.tsx";
import { SiteLink } from "./site-link.tsx";
import { SITES } from "./sites.ts";
import { toolFiles } from "./tool-files.ts";

export function SiteCards(): ReactNode {
  return (
    <ul className="grid gap-6 md:grid-cols-2">
      {SITES.map(({ name, title, stack, summary }) => (
        <li
          key={name}
          className="card relative flex flex-col overflow-hidden transition-shadow hover:shadow-xl"
        >
          <Image
            src={`/sites/${name}.jpg`}
            alt=""
            width={1280}
            height={760}
            loading="eager"
            className="border-b border-line"
          />
          <StageBadge site={name} />
          <div className="flex flex-1 flex-col p-6">
            <p className="eyebrow text-indigo">{stack}</p>
            <h3 className="mt-1 text-2xl">
              <SiteLink site={name} className="after:absolute after:inset-0">
                {title} <span aria-hidden>→</span>
              </SiteLink>
            </h3>
            <p className="mt-2 mb-4 flex-1 text-muted">{summary}</p>
            <Link href={`/tools/${name}/`} prefetch={false} className="link relative self-start">
              Read its {toolFiles(name).length} tools
            </Link>
          </div>
        </li>
      ))}
    </ul>
  );
}
