import { type Call, startCall } from "./call.ts";
import type { Host } from "./host.ts";
import type { Outcome } from "./outcome.ts";

let isFilling = false;

/** A host may fire `toolactivated` as soon as `execute` returns, before the form is filled. */
export function holdEarlyActivation(host: Host): void {
  const hold = (event: Event): void => {
    if (isFilling) event.stopImmediatePropagation();
    isFilling = false;
  };
  host.addEventListener?.("toolactivated", hold, true);
}

/** Runs a call from `execute`, and calls `announce` once the form is filled. */
export function runCall(
  form: HTMLFormElement,
  input: object,
  signal: AbortSignal,
  announce: () => void,
  takeOver?: Call["takeOver"],
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    startCall(form, input, signal, resolve, takeOver)
      .finally(() => (isFilling = false))
      .then(announce, reject);
    isFilling = true;
  });
}
