"use client";

import type { ReactNode } from "react";
import { SiteLink } from "#features/sites/site-link.tsx";
import { SITES, type Site } from "#features/sites/sites.ts";
import { isOnItsWay, STAGE_LABELS, STEPS, type Stage } from "./stages.ts";
import { useProgress } from "./use-progress.ts";

function SiteProgress({ site, stage, isMoving }: { site: Site; stage: Stage; isMoving: boolean }): ReactNode {
  const reached = STEPS.findIndex((step) => step === stage);
  const look = (index: number): string => {
    if (index < reached) return "bg-lime";
    if (index > reached) return "bg-white/15";
    return isMoving ? "bg-white/70 motion-safe:animate-pulse" : "bg-amber-400";
  };
  return (
    <li>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
        <span className="font-semibold">{site.title}</span>
        {stage === "ready" ? (
          <SiteLink
            site={site.name}
            aria-label={`Open ${site.title.toLowerCase()}`}
            className="font-semibold text-lime underline underline-offset-4"
          >
            Open <span aria-hidden>→</span>
          </SiteLink>
        ) : (
          <span className="text-haze">{STAGE_LABELS[stage]}</span>
        )}
      </p>
      <div aria-hidden className="mt-2 flex gap-1">
        {STEPS.slice(0, -1).map((step, index) => (
          <span key={step} className={`h-1.5 flex-1 rounded-full ${look(index)}`} />
        ))}
      </div>
    </li>
  );
}

/** Shown to someone who arrives while the sites are starting. It then stays, so that the page does not jump. */
export function StartProgress(): ReactNode {
  const { stages, hasWaited, isCutOff } = useProgress();
  if (!hasWaited) return null;

  const sites = SITES.flatMap((site) => {
    const stage = stages[site.name];
    return stage && stage !== "off" ? [{ site, stage }] : [];
  });
  const ready = sites.filter(({ stage }) => !isOnItsWay(stage)).length;
  let news = `The sites are starting: ${ready} of ${sites.length} ready. You can read on meanwhile.`;
  if (ready === sites.length) news = "Every site is ready.";
  if (isCutOff)
    news = "The start has stopped. Its terminal says why, and npm run doctor checks this machine.";

  return (
    <section aria-label="Progress of the start" className="dark border-y border-white/15 bg-dusk">
      <div className="column py-4">
        <output className="block font-display font-bold">{news}</output>
        <ul className="mt-3 grid gap-x-8 gap-y-3 sm:grid-cols-2 lg:grid-cols-4">
          {sites.map(({ site, stage }) => (
            <SiteProgress key={site.name} site={site} stage={stage} isMoving={!isCutOff} />
          ))}
        </ul>
      </div>
    </section>
  );
}
