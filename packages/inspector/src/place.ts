import type { ChatPlace } from "./chat/state.ts";
import { STORAGE_KEY } from "./options.ts";

export interface Call {
  readonly id: string;
  readonly tool: string;
  readonly input: object;
  /** "script" is a journey. "agent" and "recording" are the chat, with a model and without. */
  readonly by: "you" | "script" | "agent" | "recording" | "other";
  /** Why the result must not be trusted, if so. */
  readonly untrusted?: string;
  readonly startedAt: number;
  readonly milliseconds?: number;
  /** "rejected" is the browser's error. A tool's own refusal is a result, and so "returned". */
  readonly state: "running" | "returned" | "rejected" | "cancelled" | "interrupted" | "unseen";
  readonly result?: unknown;
}

export interface Run {
  readonly journey: number;
  readonly step: number;
  readonly status: "ready" | "playing" | "stepping" | "paused" | "passed" | "failed";
  /** True from Play until the site is set up and its start is asked for. */
  readonly isStarting?: boolean;
  /** By step. A call is recorded before it is made, so no page load can make it twice. */
  readonly calls: Readonly<Record<number, Call>>;
  readonly notice?: string;
}

/** What was typed into a tool's form. `json` is set while the input is edited as JSON. */
export interface Draft {
  readonly fields: Readonly<Record<string, string[]>>;
  readonly json?: string;
  readonly problem?: string;
}

/** All that the panel keeps across navigations. */
export interface Place {
  readonly tab: "Tools" | "Journeys" | "Chat" | "Log";
  readonly openTool: string | undefined;
  readonly drafts: Readonly<Record<string, Draft>>;
  readonly log: readonly Call[];
  readonly run: Run;
  readonly pauseMs: number;
  /** Absent until the Chat tab has been opened. */
  readonly chat?: ChatPlace;
  readonly savedAt: number;
  /** The `visit` option under which this was kept. */
  readonly visit: string | undefined;
}

export const newRun = (journey: number): Run => ({ journey, step: 0, status: "ready", calls: {} });

export const isActive = ({ status }: Run): boolean => status === "playing" || status === "stepping";

export const paused = (run: Run): Run => (isActive(run) ? { ...run, status: "paused" } : run);

/** Neither a journey nor the chat goes on until the person says so. */
export function halted(place: Place): Place {
  const { run, chat } = place;
  if (!chat?.activity) return { ...place, run: paused(run) };
  const ending = chat.activity === "chat" ? ({ reason: "paused" } as const) : chat.ending;
  return { ...place, chat: { ...chat, activity: undefined, question: undefined, ending } };
}

/** A journey's call is in the run as well as in the log, which may have dropped it. */
export function mapCalls(place: Place, change: (call: Call) => Call): Place {
  const calls = Object.entries(place.run.calls).map(([step, call]) => [step, change(call)]);
  return { ...place, log: place.log.map(change), run: { ...place.run, calls: Object.fromEntries(calls) } };
}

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
    const place = mapCalls({ ...fresh, ...saved }, (call) =>
      call.state === "running" ? { ...call, state: "interrupted" } : call,
    );
    // Someone who presses Back, or returns much later, does not expect an agent to act.
    const unexpected = wentBack || Date.now() - place.savedAt > RESUME_WITHIN_MS;
    return unexpected ? halted(place) : place;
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
