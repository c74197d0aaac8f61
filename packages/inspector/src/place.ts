import { STORAGE_KEY } from "./options.ts";

export interface Call {
  id: string;
  tool: string;
  input: object;
  by: "you" | "script" | "other";
  /** Why the result must not be trusted, if so. */
  untrusted?: string;
  startedAt: number;
  milliseconds?: number;
  /** "rejected" is the browser's error. A tool's own refusal is a result, and so "returned". */
  state: "running" | "returned" | "rejected" | "cancelled" | "interrupted" | "unseen";
  result?: unknown;
}

export interface Run {
  journey: number;
  step: number;
  status: "ready" | "playing" | "stepping" | "paused" | "passed" | "failed";
  /** True from Play until the site is set up and its start is asked for. */
  isStarting?: boolean;
  /** By step. A call is recorded before it is made, so no page load can make it twice. */
  calls: Record<number, Call>;
  notice?: string;
}

/** What was typed into a tool's form. `json` is set while the input is edited as JSON. */
export interface Draft {
  fields: Record<string, string[]>;
  json?: string;
  problem?: string;
}

/** All that the panel keeps across navigations. */
export interface Place {
  tab: "Tools" | "Journeys" | "Log";
  openTool: string | undefined;
  drafts: Record<string, Draft>;
  log: Call[];
  run: Run;
  pauseMs: number;
  savedAt: number;
  /** The `visit` option under which this was kept. */
  visit: string | undefined;
}

export const newRun = (journey: number): Run => ({ journey, step: 0, status: "ready", calls: {} });

export const isActive = ({ status }: Run): boolean => status === "playing" || status === "stepping";

const RESUME_WITHIN_MS = 30_000;

export function loadPlace(storage: Storage | undefined, visit: string | undefined, wentBack: boolean): Place {
  const fresh: Place = {
    tab: "Tools",
    openTool: undefined,
    drafts: {},
    log: [],
    run: newRun(0),
    pauseMs: 1500,
    savedAt: 0,
    visit,
  };
  try {
    const saved: Partial<Place> = JSON.parse(storage?.getItem(STORAGE_KEY) ?? "{}");
    // The log, the drafts and the run hold results and input, which were the last person's.
    if (saved.visit !== visit) return fresh;
    const place = { ...fresh, ...saved };
    for (const call of [...place.log, ...Object.values(place.run.calls)]) {
      if (call.state === "running") call.state = "interrupted";
    }
    // Someone who presses Back, or returns much later, does not expect the script to act.
    const unexpected = wentBack || Date.now() - place.savedAt > RESUME_WITHIN_MS;
    if (isActive(place.run) && unexpected) place.run.status = "paused";
    return place;
  } catch (cause) {
    console.warn("The inspector could not read its saved place, and starts afresh.", cause);
    return fresh;
  }
}

export function savePlace(storage: Storage | undefined, place: Place): void {
  try {
    storage?.setItem(STORAGE_KEY, JSON.stringify({ ...place, savedAt: Date.now() }));
  } catch (cause) {
    // An older place would repeat calls that have been made since.
    storage?.removeItem(STORAGE_KEY);
    console.warn("The inspector could not save its place.", cause);
  }
}
