import { mapCalls, type Call } from "../place.ts";
import { withPlace, type State } from "./state.ts";

const LOG_LENGTH = 100;

export interface Outcome {
  state: "returned" | "rejected" | "cancelled";
  result?: unknown;
  milliseconds: number;
}

export const callTransitions = {
  callBegan(state: State, call: Call): State {
    const { log, run } = state.place;
    const calls = call.by === "script" ? { ...run.calls, [run.step]: call } : run.calls;
    const logged = withPlace(state, { log: [call, ...log].slice(0, LOG_LENGTH), run: { ...run, calls } });
    return { ...logged, untouched: false };
  },

  /** A call that was given up for lost stays so, even if its document comes back and it then ends. */
  callEnded(state: State, id: string, outcome: Outcome): State {
    const end = (call: Call): Call =>
      call.id === id && call.state === "running" ? { ...call, ...outcome } : call;
    return { ...state, place: mapCalls(state.place, end) };
  },

  logCleared: (state: State): State =>
    withPlace(state, { log: state.place.log.filter((call) => call.state === "running") }),
};
