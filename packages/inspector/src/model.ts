import type { Journey } from "./journeys/format.ts";
import { storageFor, type InspectorOptions } from "./options.ts";
import { loadPlace, savePlace, type Place } from "./place.ts";
import { firstState, journeyOf, type State } from "./state/state.ts";
import { TRANSITIONS, type Details } from "./state/transitions.ts";

/** Holds the state, which only `send` changes. Each change is saved and then announced as "change". */
export class Model extends EventTarget {
  readonly options: InspectorOptions;
  readonly storage: Storage | undefined;
  /** One for each call that is running, by the call's id. */
  readonly cancellers: Map<string, AbortController> = new Map();
  #state: State;

  constructor(options: InspectorOptions) {
    super();
    this.options = options;
    this.storage = storageFor(options);
    const [load] = performance.getEntriesByType("navigation");
    const wentBack = load instanceof PerformanceNavigationTiming && load.type === "back_forward";
    this.#state = firstState(loadPlace(this.storage, options.visit, wentBack));
  }

  get state(): State {
    return this.#state;
  }

  get place(): Place {
    return this.#state.place;
  }

  get journey(): Journey | undefined {
    return journeyOf(this.#state);
  }

  send<Name extends keyof Details>(name: Name, ...details: Details[Name]): void {
    this.#state = TRANSITIONS[name](this.#state, ...details);
    if (this.#state.isOpen) savePlace(this.storage, this.place);
    this.dispatchEvent(new Event("change"));
  }
}
