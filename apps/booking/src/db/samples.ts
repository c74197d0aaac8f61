import { createHash } from "node:crypto";
import { Temporal } from "temporal-polyfill";
import { workDay, workingSpans, type Span } from "#lib/free-slots.ts";
import { MINUTE, SLOT_STEP_MINUTES, WORKSHOP_ZONE } from "#lib/policy.ts";
import type { Mechanic, Service } from "#lib/workshop.ts";
import { MECHANICS, SERVICES } from "./seed-data.ts";

const SAMPLE_DAYS = 56;
const DAYS_BETWEEN_DAYS_OFF = 23;

export interface Samples {
  daysOff: { staffId: string; day: string }[];
  jobs: (Span & { staffId: string; service: Service })[];
}

/** A number below `sides` that depends on `label` alone, so that a date looks the same after every restart. */
const roll = (label: string, sides: number): number =>
  createHash("sha256").update(label).digest().readUInt32BE() % sides;

/** Other customers' jobs and the mechanics' days off, for the eight weeks from `today`. */
export function samplesFrom(today: Temporal.PlainDate): Samples {
  const samples: Samples = { daysOff: [], jobs: [] };
  for (let ahead = 0; ahead < SAMPLE_DAYS; ahead++) {
    const day = today.add({ days: ahead });
    // Mechanics take turns, so the workshop is never empty.
    const turn = day.since("1970-01-01").days % DAYS_BETWEEN_DAYS_OFF;
    for (const [position, mechanic] of MECHANICS.entries()) {
      if (turn === position * 5) samples.daysOff.push({ staffId: mechanic.id, day: day.toString() });
      else samples.jobs.push(...jobsOn(day, { ...mechanic, daysOff: [] }));
    }
  }
  return samples;
}

/** At most one job in each half of a shift, and never one that fills it, so a demo always finds room. */
function jobsOn(day: Temporal.PlainDate, mechanic: Mechanic): Samples["jobs"] {
  const short = SERVICES.filter(({ id, minutes }) => mechanic.services.includes(id) && minutes <= 90);
  return workingSpans(mechanic, workDay(day, WORKSHOP_ZONE)).flatMap((span) => {
    const label = `${mechanic.id} ${span.from}`;
    const service = short[roll(`service ${label}`, short.length + 1)];
    if (!service) return [];
    const step = SLOT_STEP_MINUTES * MINUTE;
    const lastStep = Math.floor((span.until - span.from - service.minutes * MINUTE) / step);
    const from = span.from + (roll(`start ${label}`, 2) ? lastStep * step : 0);
    return [{ staffId: mechanic.id, service, from, until: from + service.minutes * MINUTE }];
  });
}
