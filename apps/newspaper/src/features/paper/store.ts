import { BLANK_PAPER, MAX_UNDO_STEPS, type Paper } from "./paper.ts";

export interface Change {
  /** What happened, such as "Added story No. 3". It holds none of the reader's text. */
  label: string;
  itemId?: number;
}

export interface State {
  paper: Paper;
  history: readonly { before: Paper; change: Change }[];
  latest: Change | null;
}

export interface PaperStore {
  read: () => State;
  subscribe: (listener: () => void) => () => void;
  nextId: () => number;
  commit: (paper: Paper, change: Change) => void;
  /** Gives the change that was taken back, if there was one. */
  undo: () => Change | undefined;
}

export const INITIAL_STATE: State = { paper: BLANK_PAPER, history: [], latest: null };

/** Memory only: nothing outlasts the page, and no two tabs share anything. */
export function createPaperStore(): PaperStore {
  let state = INITIAL_STATE;
  let lastId = 0;
  const listeners = new Set<() => void>();
  const publish = (next: State): void => {
    state = next;
    for (const listener of listeners) listener();
  };

  return {
    read: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    nextId: () => ++lastId,
    commit(paper, change) {
      const history = [...state.history, { before: state.paper, change }].slice(-MAX_UNDO_STEPS);
      publish({ paper, history, latest: change });
    },
    undo() {
      const last = state.history.at(-1);
      if (!last) return undefined;
      const latest = { ...last.change, label: `Undone: ${last.change.label}` };
      publish({ paper: last.before, history: state.history.slice(0, -1), latest });
      return last.change;
    },
  };
}
