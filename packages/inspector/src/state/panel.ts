import type { ChatPlace } from "../chat/state.ts";
import { halted, type Draft, type Place } from "../place.ts";
import type { Listing } from "../tools/list.ts";
import { withoutAbandonedRun } from "./run.ts";
import { isJourneyBusy, withPlace, type State } from "./state.ts";

export const panelTransitions = {
  opened: (state: State): State => ({ ...state, isOpen: true }),

  closed: (state: State): State => ({ ...state, place: halted(state.place), isOpen: false }),

  tabChosen: (state: State, tab: Place["tab"]): State => withPlace(state, { tab }),

  toolsListed: (state: State, listing: Listing): State => ({ ...state, listing }),

  toolToggled: (state: State, key: string): State =>
    withPlace(state, { openTool: state.place.openTool === key ? undefined : key }),

  draftEdited(state: State, key: string, change: Partial<Draft>): State {
    const { drafts } = state.place;
    const draft = { fields: {}, ...drafts[key], problem: undefined, ...change };
    return withPlace(state, { drafts: { ...drafts, [key]: draft } });
  },

  /** The chat's own transitions come with its code. It cannot begin while a journey is at work. */
  chatChanged(state: State, chat: ChatPlace): State {
    const begins = chat.activity && !state.place.chat?.activity;
    return begins && isJourneyBusy(state) ? state : withPlace(state, { chat });
  },

  chatFailedToLoad: (state: State, chatProblem: string): State => ({
    ...state,
    chatProblem,
    place: state.place.chat?.activity ? halted(state.place) : state.place,
  }),

  beganLeaving: (state: State, now: number): State => ({ ...state, leavingSince: now }),

  /** From the back/forward cache, with the place that later documents saved, if there is storage. */
  cameBack(state: State, saved: Place | undefined): State {
    const back = { ...state, leavingSince: 0, place: halted(saved ?? state.place) };
    return saved ? withoutAbandonedRun(back) : back;
  },
};
