import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { requireSoleWriter } from "./sole-writer.ts";

export const WAIT_SECONDS = 30;

/**
 * Runs jobs with the same key one after another, whichever tab or storefront process sent them.
 * Medusa's own cart lock gives up after two seconds and covers only one workflow, not a check and then a write.
 */
export async function inTurn<T>(container: MedusaContainer, key: string, job: () => Promise<T>): Promise<T> {
  await requireSoleWriter(container);
  return container.resolve(Modules.LOCKING).execute(`turn:${key}`, job, { timeout: WAIT_SECONDS });
}

/** Takes the keys in sorted order, so that two jobs can never each hold a key that the other waits for. */
export function inTurnForAll<T>(
  container: MedusaContainer,
  keys: string[],
  job: () => Promise<T>,
): Promise<T> {
  const [first, ...rest] = [...new Set(keys)].toSorted();
  return first === undefined ? job() : inTurn(container, first, () => inTurnForAll(container, rest, job));
}
