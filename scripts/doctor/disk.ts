import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PostgresPlan } from "../launcher/postgres-plan.ts";
import { DATA_DIR, ROOT } from "../launcher/settings.ts";
import type { Service } from "../sites/service.ts";
import { fine, stop, warning, type Finding } from "./finding.ts";

/** In megabytes, from `du` after a first start on Linux. */
const SIZES = { sitePackages: 630, medusaPackages: 920, postgres: 125, data: 145 };
const BUILD_SIZES: Record<string, number> = { guide: 90, shop: 16, booking: 16, newspaper: 26, forms: 16 };
/** For npm's cache, logs and the next build. */
const SPARE = 1000;

export interface Need {
  folder: string;
  megabytes: number;
}

/** What a start would still write. Each part counts as there or not, because adding up node_modules is slow. */
export function needsOf(services: Service[], postgres: PostgresPlan | undefined): Need[] {
  const unless = (path: string, megabytes = 0): Need => ({
    folder: ROOT,
    megabytes: existsSync(join(ROOT, path)) ? 0 : megabytes,
  });
  const hasMedusa = services.some(({ name }) => name === "medusa");
  const makesData = postgres && postgres.source !== "given" && !postgres.dataVersion;
  return [
    unless("node_modules/next", SIZES.sitePackages),
    unless("node_modules/@medusajs/medusa", hasMedusa ? SIZES.medusaPackages : 0),
    ...services.flatMap(({ name, build }) => (build ? unless(build.output, BUILD_SIZES[name]) : [])),
    { folder: ROOT, megabytes: postgres?.source === "to fetch" ? SIZES.postgres : 0 },
    { folder: DATA_DIR, megabytes: makesData ? SIZES.data : 0 },
  ];
}

const nearestExisting = (path: string): string =>
  existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));

const size = (megabytes: number): string =>
  megabytes < 1000 ? `${Math.round(megabytes)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;

export function judgeSpace({ folder, megabytes }: Need, free: number): Finding {
  const need =
    megabytes > 0 ? `a start needs about ${size(megabytes)} more` : "all that a start needs is there";
  const found = `${size(free)} free in ${folder}, and ${need}.`;
  if (free >= megabytes + SPARE) return fine("Disk", found);
  const advice = `Free ${size(megabytes + SPARE - free)} to leave room for npm's cache and later builds, or use another disk.`;
  return (free < megabytes ? stop : warning)("Disk", found, advice);
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

/** One finding for each disk. */
export function checkDisk(needs: Need[]): Finding[] {
  const existing = needs.map((need) => ({ ...need, folder: nearestExisting(need.folder) }));
  const closed = existing.find(({ folder }) => !isWritable(folder));
  if (closed) {
    const advice = "If sudo made it, give it back to your user. Or work in a folder of your own.";
    return [stop("Disk", `${closed.folder} is not a folder that you may write to.`, advice)];
  }
  return [...Map.groupBy(existing, ({ folder }) => statSync(folder).dev).values()].map((onDisk) => {
    const need = onDisk.reduce((sum, { megabytes }) => ({ ...sum, megabytes: sum.megabytes + megabytes }));
    const { bavail, bsize } = statfsSync(need.folder);
    return judgeSpace(need, (bavail * bsize) / 2 ** 20);
  });
}
