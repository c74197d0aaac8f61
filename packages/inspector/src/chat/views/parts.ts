import type { KeyHolder } from "../key.ts";
import type { Runner } from "../runner.ts";
import type { ChatStore } from "../store.ts";

export interface Parts {
  store: ChatStore;
  keys: KeyHolder;
  runner: Runner;
}

/** The second click of a double click would land on whatever has taken the button's place. */
export function onSingleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
