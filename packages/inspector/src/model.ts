import type { Journey } from "./journeys/format.ts";
import { storageFor, type InspectorOptions } from "./options.ts";
import { loadPlace, savePlace, type Place } from "./place.ts";
import type { Listing } from "./tools/list.ts";

/** What the views show. Change it, then call `changed`. */
export class Model extends EventTarget {
  readonly options: InspectorOptions;
  readonly storage: Storage | undefined;
  /** One for each call that is running, by the call's id. */
  readonly cancellers: Map<string, AbortController> = new Map();
  place: Place;
  isOpen = false;
  listing: Listing | undefined;
  journeys: Journey[] | Error | undefined;
  /** What the player is waiting for, other than a call. */
  waitingFor: { text: string; byHand: boolean } | undefined;
  /** When this document last began to navigate away. */
  leavingSince = 0;
  /** Whether the panel has made no call in this document. */
  untouched = true;

  constructor(options: InspectorOptions) {
    super();
    this.options = options;
    this.storage = storageFor(options);
    const [load] = performance.getEntriesByType("navigation");
    this.place = loadPlace(
      this.storage,
      options.visit,
      load instanceof PerformanceNavigationTiming && load.type === "back_forward",
    );
  }

  get journey(): Journey | undefined {
    return Array.isArray(this.journeys) ? this.journeys[this.place.run.journey] : undefined;
  }

  changed(): void {
    if (this.isOpen) savePlace(this.storage, this.place);
    this.dispatchEvent(new Event("change"));
  }

  update(change: Partial<Place>): void {
    Object.assign(this.place, change);
    this.changed();
  }
}
