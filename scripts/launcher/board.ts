import { mkdirSync, writeFileSync } from "node:fs";
import type { Stage } from "../../apps/guide/src/features/progress/stages.ts";
import { SERVICES } from "../sites/index.ts";
import type { Service } from "../sites/service.ts";
import { DATA_DIR, PROGRESS_FILE } from "./settings.ts";

/** Keeps each site's stage in a file, for the guide's page. */
export function openBoard(chosen: Service[]): (service: Service, stage: Stage) => void {
  const sites = SERVICES.filter((service) => !service.internal);
  const stages = new Map<string, Stage>(
    sites.map((site) => [site.name, chosen.includes(site) ? "installing" : "off"]),
  );
  const write = (): void => writeFileSync(PROGRESS_FILE, JSON.stringify(Object.fromEntries(stages)));
  mkdirSync(DATA_DIR, { recursive: true });
  write();
  return (service, stage) => {
    if (service.internal) return;
    stages.set(service.name, stage);
    write();
  };
}
