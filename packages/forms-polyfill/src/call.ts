import { drainMicrotasks, planEdits } from "./fill.ts";
import { type Outcome, broken, cancelled, invalid } from "./outcome.ts";
import { type Control, controlsOf, isSubmitButton } from "./parameters.ts";

/** An agent's call, from the moment its form is filled until it has an outcome. */
export interface Call {
  /** The submit event being handled, for as long as it takes `respondWith()`. */
  event?: SubmitEvent;
  /** The promise given to `respondWith()` during that event. */
  response?: Promise<unknown>;
  /** Set while the call itself is submitting the form. */
  autosubmitting?: boolean;
  /** May answer for a submission that the page has left to the browser. */
  takeOver?: (event: SubmitEvent) => Promise<unknown> | undefined;
  settle(outcome: Outcome): void;
}

export const calls = new Map<HTMLFormElement, Call>();

export const DEFINITION_CHANGED = cancelled("Tool execution cancelled, since tool definition was updated");
const NO_BUTTON =
  "No submit button was found, but for a form without `toolautosubmit`, there must be a submit button";
const NO_RESPONSE =
  "The site has a programming error: it called preventDefault() on the 'submit' event, without also calling respondWith() with the tool result";

/** Fills the form, then submits it or hands it to the person. The outcome goes to `resolve`. */
export async function startCall(
  form: HTMLFormElement,
  input: object,
  signal: AbortSignal,
  resolve: (outcome: Outcome) => void,
  takeOver?: Call["takeOver"],
): Promise<void> {
  const autosubmit = form.hasAttribute("toolautosubmit");
  if (!autosubmit && !submitButtonOf(form)) return resolve(broken(NO_BUTTON));
  const edits = planEdits(form, input);
  if (typeof edits === "string") return resolve(invalid(edits));

  calls.get(form)?.settle(cancelled("Tool execution cancelled by a newer call to the same form"));
  for (const edit of edits) await edit();
  if (!form.isConnected) return resolve(DEFINITION_CHANGED);

  // Looked up again: filling often enables or replaces the button.
  const button = submitButtonOf(form);
  const call = activate(form, button, resolve);
  call.takeOver = takeOver;
  signal.addEventListener("abort", () => call.settle(cancelled("Tool execution cancelled")));
  if (!autosubmit) return button?.focus();

  call.autosubmitting = true;
  HTMLFormElement.prototype.requestSubmit.call(form, button);
  await drainMicrotasks();
  call.autosubmitting = false;
  concludeSubmission(call);
}

/** Decides the call's outcome once every submit listener has run. */
export function concludeSubmission(call: Call): void {
  const { event, response } = call;
  call.event = call.response = undefined;
  if (!event) return;
  if (!response) return call.settle(event.defaultPrevented ? broken(NO_RESPONSE) : { value: null });
  void response
    .then(serialize, () => broken("respondWith promise was rejected"))
    .then((outcome) => call.settle(outcome));
}

function serialize(value: unknown): Outcome {
  try {
    return { value, text: (typeof value === "object" && JSON.stringify(value)) || String(value) };
  } catch {
    return broken("respondWith promise resolved with an object that could not be serialized to JSON");
  }
}

function submitButtonOf(form: HTMLFormElement): Control | undefined {
  return controlsOf(form).find(isSubmitButton);
}

function activate(form: HTMLFormElement, button: Control | undefined, resolve: Call["settle"]): Call {
  const mark = (active: boolean): void => {
    form.toggleAttribute("data-tool-form-active", active);
    button?.toggleAttribute("data-tool-submit-active", active);
  };
  const call: Call = {
    settle(outcome) {
      if (calls.get(form) !== call) return;
      calls.delete(form);
      mark(false);
      resolve(outcome);
    },
  };
  calls.set(form, call);
  mark(true);
  return call;
}
