import type { Journey } from "../journeys/format.ts";
import { isActive, newRun, paused, type Run } from "../place.ts";
import { journeyOf, withPlace, type State, type Wait } from "./state.ts";

const withRun = (state: State, change: Partial<Run>): State =>
  withPlace(state, { run: { ...state.place.run, ...change } });

/** On arriving at a page. A journey that sets itself up is better played afresh than taken up where it was left. */
export function withoutAbandonedRun(state: State): State {
  const journey = journeyOf(state);
  const { run } = state.place;
  // A form that navigates is the one call that is meant to be cut short.
  const isLost = run.calls[run.step]?.state === "interrupted" && journey?.steps[run.step]?.result !== null;
  return journey?.setUp && (isLost || !isActive(run))
    ? withPlace(state, { run: newRun(run.journey) })
    : state;
}

export const runTransitions = {
  journeysLoaded(state: State, journeys: readonly Journey[]): State {
    const loaded = { ...state, journeys };
    const { step, status } = state.place.run;
    // The file may have been edited since the place was saved.
    const fits = journeyOf(loaded)?.steps[status === "passed" ? step - 1 : step];
    return withoutAbandonedRun(fits ? loaded : withPlace(loaded, { run: newRun(0) }));
  },

  journeysFailed: (state: State, message: string): State => ({ ...state, journeys: new Error(message) }),

  journeyChosen: (state: State, journey: number): State => withPlace(state, { run: newRun(journey) }),

  paceChosen: (state: State, pauseMs: number): State => withPlace(state, { pauseMs }),

  /** "stepping" pauses again after one call. A finished journey starts over. None plays while the chat is at work. */
  journeyPlayed(state: State, status: "playing" | "stepping"): State {
    const { run, chat } = state.place;
    if (chat?.activity) return state;
    const goesOn = isActive(run) || run.status === "paused";
    const from = goesOn ? run : { ...newRun(run.journey), isStarting: true };
    return withPlace(state, { run: { ...from, status, notice: undefined } });
  },

  /** A call in flight is left to finish. */
  journeyPaused: (state: State): State => withPlace(state, { run: paused(state.place.run) }),

  setUpBegan: (state: State): State => ({
    ...state,
    untouched: false,
    waitingFor: { text: "Setting the site up", byHand: false },
  }),

  siteSetUp: (state: State): State => withRun(state, { isStarting: false }),

  waitBegan: (state: State, waitingFor: Wait): State => ({ ...state, waitingFor }),

  waitEnded: (state: State): State => ({ ...state, waitingFor: undefined }),

  stepPassed(state: State): State {
    const { run } = state.place;
    const step = run.step + 1;
    if (step >= (journeyOf(state)?.steps.length ?? 0)) return withRun(state, { step, status: "passed" });
    return withRun(state, { step, status: run.status === "stepping" ? "paused" : run.status });
  },

  /** The person said no, so the step's call is forgotten and may be made again. */
  stepWithdrawn(state: State, notice: string): State {
    const { step, calls } = state.place.run;
    const { [step]: _withdrawn, ...earlier } = calls;
    return withRun(state, { calls: earlier, status: "paused", notice });
  },

  stepFailed: (state: State, notice: string): State => withRun(state, { status: "failed", notice }),
};
