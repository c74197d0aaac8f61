import { paused, type Draft, type Place } from "../place.ts";
import type { Listing } from "../tools/list.ts";
import { withoutAbandonedRun } from "./run.ts";
import { withPlace, type State } from "./state.ts";

const halted = (state: State): State => withPlace(state, { run: paused(state.place.run) });

export const panelTransitions = {
  opened: (state: State): State => ({ ...state, isOpen: true }),

  closed: (state: State): State => ({ ...halted(state), isOpen: false }),

  tabChosen: (state: State, tab: Place["tab"]): State => withPlace(state, { tab }),

  toolsListed: (state: State, listing: Listing): State => ({ ...state, listing }),

  toolToggled: (state: State, key: string): State =>
    withPlace(state, { openTool: state.place.openTool === key ? undefined : key }),

  draftEdited(state: State, key: string, change: Partial<Draft>): State {
    const { drafts } = state.place;
    const draft = { fields: {}, ...drafts[key], problem: undefined, ...change };
    return withPlace(state, { drafts: { ...drafts, [key]: draft } });
  },

  beganLeaving: (state: State, now: number): State => ({ ...state, leavingSince: now }),

  /** From the back/forward cache, with the place that later documents saved, if there is storage. */
  cameBack(state: State, saved: Place | undefined): State {
    const back = halted({ ...state, leavingSince: 0, place: saved ?? state.place });
    return saved ? withoutAbandonedRun(back) : back;
  },
};
