import type { Journey } from "../journeys/format.ts";
import { isActive, type Place } from "../place.ts";
import type { Listing } from "../tools/list.ts";

export interface Wait {
  readonly text: string;
  readonly byHand: boolean;
}

/** What the views show. Only `place` outlives the document. */
export interface State {
  readonly place: Place;
  readonly isOpen: boolean;
  readonly listing?: Listing;
  readonly journeys?: readonly Journey[] | Error;
  /** What the player is waiting for, other than a call. */
  readonly waitingFor?: Wait;
  /** Why the chat's code could not be loaded. */
  readonly chatProblem?: string;
  /** When this document last began to navigate away. */
  readonly leavingSince: number;
  /** Whether the panel has made no call in this document. */
  readonly untouched: boolean;
}

export const firstState = (place: Place): State => ({
  place,
  isOpen: false,
  leavingSince: 0,
  untouched: true,
});

export function withPlace(state: State, change: Partial<Place>): State {
  return { ...state, place: { ...state.place, ...change } };
}

export function journeysOf({ journeys = [] }: State): readonly Journey[] {
  return journeys instanceof Error ? [] : journeys;
}

export const journeyOf = (state: State): Journey | undefined => journeysOf(state)[state.place.run.journey];

/** A journey that is paused may still be setting the site up, or have a call in flight. */
export function isJourneyBusy({ place: { run }, waitingFor }: State): boolean {
  return isActive(run) || waitingFor !== undefined || run.calls[run.step]?.state === "running";
}
