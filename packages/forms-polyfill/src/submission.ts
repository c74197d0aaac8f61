import { type Call, calls, concludeSubmission } from "./call.ts";
import { cancelled, invalid } from "./outcome.ts";
import { type Control, controlsOf, isSubmitButton } from "./parameters.ts";
import { rootOf } from "./roots.ts";

const agentEvents = new WeakMap<Event, Call>();
/** The form that the browser is validating because someone tried to submit it. */
let attempted: HTMLFormElement | null | undefined;

/** Gives `SubmitEvent` its members for agents, and follows the methods that submit a form. */
export function extendForms(): void {
  extendSubmitEvent();

  wrapFormMethod("requestSubmit", (form, proceed) => {
    attempted = form;
    try {
      proceed();
    } finally {
      attempted = undefined;
    }
  });

  // submit() fires no event.
  wrapFormMethod("submit", (form, proceed) => {
    proceed();
    calls.get(form)?.settle({ value: null });
  });
}

/** Follows each event with which the page or the person can end a call: submit, failed validation, reset. */
export function listenToForms(top: EventTarget): void {
  onFormEvent(top, "submit", (event) => callOf(event as SubmitEvent));

  onFormEvent(top, "reset", (event, call) => {
    afterListeners(top, event, () => {
      if (!event.defaultPrevented) call.settle(cancelled("Tool execution cancelled by a form reset"));
    });
  });

  watchValidation(top);
}

/** The call that a submit event serves. Whoever asks first decides, as a listener of the page's may come before ours. */
function callOf(event: SubmitEvent): Call | undefined {
  const form = event.target as HTMLFormElement;
  const call = calls.get(form);
  if (call && event.isTrusted && event.eventPhase && !agentEvents.has(event)) {
    attempted = undefined;
    call.event = event;
    agentEvents.set(event, call);
    const root = rootOf(form);
    afterListeners(root instanceof ShadowRoot ? root : window, event, () => {
      if (event.eventPhase && !event.defaultPrevented) call.response = call.takeOver?.(event);
      if (!call.autosubmitting) concludeSubmission(call);
    });
  }
  return agentEvents.get(event);
}

function extendSubmitEvent(): void {
  // The browser has its own where a host has been put in its place. Those still serve the browser's calls.
  const { agentInvoked, respondWith } = Object.getOwnPropertyDescriptors<object>(SubmitEvent.prototype);
  const members: ThisType<SubmitEvent> & object = {
    get agentInvoked(): boolean {
      return Boolean(callOf(this) ?? agentInvoked?.get?.call(this));
    },
    respondWith(response: unknown): void {
      const call = callOf(this);
      if (!call && respondWith) return respondWith.value.call(this, response);
      if (!call) throw refusal("an agent did not invoke this submission");
      if (!this.defaultPrevented) throw refusal("preventDefault() must be called first");
      if (call.event !== this) throw refusal("the event is no longer being dispatched");
      call.response = Promise.resolve(response);
    },
  };
  Object.defineProperties(SubmitEvent.prototype, Object.getOwnPropertyDescriptors(members));
}

function refusal(reason: string): DOMException {
  return new DOMException(`Cannot call respondWith(): ${reason}.`, "InvalidStateError");
}

/** `invalid` also fires for checkValidity(), which ends nothing, so it counts only during an attempt to submit. */
function watchValidation(top: EventTarget): void {
  // Enter in a field clicks the default button, so this covers the keyboard too.
  const onClick = ({ target }: Event): void => {
    const button =
      target instanceof Element && (Element.prototype.closest.call(target, "button,input") as Control | null);
    if (!button || !isSubmitButton(button)) return;
    attempted = button.form;
    setTimeout(() => (attempted = undefined));
  };
  top.addEventListener("click", onClick, true);

  const onInvalid = ({ target }: Event): void => {
    if (!attempted || (target as Control).form !== attempted) return;
    const problems = controlsOf(attempted)
      .filter((control) => control.willValidate && !control.validity.valid)
      .map((control) => `${control.name.trim()}: ${control.validationMessage}. `);
    calls.get(attempted)?.settle(invalid(`Form validation failed: ${problems.join("")}`));
  };
  top.addEventListener("invalid", onInvalid, true);
}

function onFormEvent(top: EventTarget, type: string, listener: (event: Event, call: Call) => void): void {
  const onEvent = (event: Event): void => {
    const call = calls.get(event.target as HTMLFormElement);
    if (call && event.isTrusted) listener(event, call);
  };
  top.addEventListener(type, onEvent, true);
}

/** A listener added to the top of the path now runs last. The timer covers a page that stops the event on its way. */
function afterListeners(top: EventTarget, event: Event, callback: () => void): void {
  const finish = (seen?: Event): void => {
    if (seen && seen !== event) return;
    clearTimeout(timer);
    top.removeEventListener(event.type, finish);
    callback();
  };
  const timer = setTimeout(() => finish());
  top.addEventListener(event.type, finish);
}

function wrapFormMethod(
  name: "submit" | "requestSubmit",
  wrapper: (form: HTMLFormElement, proceed: () => void) => void,
): void {
  const { prototype } = HTMLFormElement;
  prototype[name] = new Proxy(prototype[name], {
    apply: (method, form, args) => wrapper(form, () => Reflect.apply(method, form, args)),
  });
}
