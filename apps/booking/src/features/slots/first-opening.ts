import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { isWithinHours, type When } from "#features/time/typed-when.ts";
import type { Slot } from "#lib/free-slots.ts";
import { LEAD_TIME_HOURS, SLOT_STEP_MINUTES } from "#lib/policy.ts";
import {
  bookable,
  matchingOpenings,
  NEAREST_NAMED,
  nearestOpenings,
  slotsAround,
  summarizeSlot,
  type Wanted,
} from "./openings.ts";

/** The first free slot that fits, or else a `conflict` that says why there is none, with the `nearest`. */
export async function firstOpening(
  wanted: Wanted,
  { when, yourZone }: { when: When; yourZone: string },
  isNew: (slot: Slot) => boolean,
): Promise<Result<{ slot: Slot }>> {
  const [slot] = await matchingOpenings(wanted, when, 1, isNew);
  if (slot) return ok({ slot });

  // An agent often names a mechanic only because a search did, so the same time with another comes first.
  const { service, askedFor, standIns } = wanted;
  const [withAnother, otherTimes] = await Promise.all([
    standIns.length > 0 ? matchingOpenings({ ...wanted, mechanics: standIns }, when, 1, isNew) : [],
    nearestOpenings(wanted, when, isNew),
  ]);
  const nearest = [...withAnother, ...otherTimes].slice(0, NEAREST_NAMED);
  const what = service.name + (askedFor ? ` with ${askedFor.name}` : "");
  const sentences = [
    `${what} is not available then (${when.said}): ${whyNot(wanted, when)}.`,
    ...withAnother.map(({ mechanic }) => `${mechanic.name} is free then.`),
    nearest.length > 0 ? "Choose one of the nearest free times." : "Nothing is free in the weeks around it.",
  ];
  return fail("conflict", sentences.join(" "), {
    nearest: nearest.map((one) => summarizeSlot(one, yourZone)),
  });
}

function whyNot(wanted: Wanted, when: When): string {
  const span = bookable(when, wanted.now);
  if (when.until <= span.from) return `the workshop needs ${LEAD_TIME_HOURS} hours' notice`;
  if (slotsAround([], wanted, span).some((slot) => isWithinHours(when, slot.start))) return "it is taken";
  return `jobs start every ${SLOT_STEP_MINUTES} minutes and must fit the mechanic's hours, breaks and days off`;
}
