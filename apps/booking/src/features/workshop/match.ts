import { fail, matchKey, ok, type Result } from "@webmcp-reference/webmcp";
import type { Mechanic, Service, Workshop } from "#lib/workshop.ts";

const FILLER = new Set(["a", "an", "the", "my", "with", "bike", "bicycle", "job", "appointment"]);

/** "A Tune-Up " gives ["tune", "up"]. */
export function wordsOf(text: string): string[] {
  return (matchKey(text).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.has(word));
}

export const wordsForService = ({ name, keywords }: Service): string[] => wordsOf(`${name} ${keywords}`);

const names = (items: { name: string }[]): string => items.map(({ name }) => name).join(", ");

/** The one item that has every typed word. A guess between two would book the wrong thing. */
function matchOne<Item extends { name: string }>(
  field: string,
  typed: string,
  items: Item[],
  wordsFor: (item: Item) => string[],
): Result<{ item: Item }> {
  const words = wordsOf(typed);
  const [item, ...others] = items.filter((one) => words.every((word) => wordsFor(one).includes(word)));
  if (!item)
    return fail("not_found", `${field} "${typed}" is not one of ours. Choose from: ${names(items)}.`);
  if (others.length === 0) return ok({ item });
  return fail(
    "invalid_input",
    `${field} "${typed}" could mean any of: ${names([item, ...others])}. Name one.`,
  );
}

export interface Job {
  service: Service;
  /** Who may do it: the one who was asked for, or else all who can. */
  mechanics: Mechanic[];
  askedFor?: Mechanic;
  /** Who else could do it, if one was asked for. */
  standIns: Mechanic[];
}

export function matchJob(workshop: Workshop, typed: { service: string; staff?: string }): Result<Job> {
  const found = matchOne("service", typed.service, workshop.services, wordsForService);
  if (!found.ok) return found;
  const service = found.item;
  const able = workshop.mechanics.filter((mechanic) => mechanic.services.includes(service.id));
  if (!typed.staff || /^any( ?(one|body|mechanic))?$/.test(matchKey(typed.staff)))
    return ok({ service, mechanics: able, standIns: [] });

  const named = matchOne("staff", typed.staff, workshop.mechanics, ({ name }) => wordsOf(name));
  if (!named.ok) return named;
  const askedFor = named.item;
  const standIns = able.filter((mechanic) => mechanic !== askedFor);
  if (able.includes(askedFor)) return ok({ service, mechanics: [askedFor], askedFor, standIns });
  return fail(
    "invalid_input",
    `staff ${askedFor.name} does not do ${service.name}. Choose from: ${names(able)}.`,
  );
}
