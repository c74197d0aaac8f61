// The functions here go into the HTML as source text, so they may use nothing but their arguments.
import { fail, type Failure } from "../core/result";
import type { Execute, ModelContext } from "../host/model-context";
import { withdrawForms } from "../host/withdraw-forms";
import type { Early, FirstToolList, HeldForm, Offer } from "./first-tools";

interface Patience {
  milliseconds: number;
  failure: Failure;
}

/** Under the 30 s after which clients give up, so that no call runs once its caller has been told that it failed. */
const PATIENCE: Patience = {
  milliseconds: 20_000,
  failure: fail(
    "unavailable",
    "The page has not finished loading. Nothing was changed. Try again, or reload it.",
  ),
};

function standInForTools(api: ModelContext, early: Early, offers: Offer[], patience: Patience): void {
  for (const offer of offers) {
    const tool = JSON.parse(offer.advertised);
    // A page that is rendered in several passes has this script from each.
    if (early.tools.has(tool.name)) continue;
    const registration = new AbortController();
    let real: Execute | undefined;
    let handOver: (execute?: Execute) => void = () => {};
    const handedOver = new Promise<void>((resolve) => {
      handOver = (execute) => ((real = execute), resolve());
    });

    const execute: Execute = async (input, options) => {
      if (!real)
        await Promise.race([handedOver, new Promise((end) => setTimeout(end, patience.milliseconds))]);
      return real ? real(input, options) : patience.failure;
    };
    const options = { signal: registration.signal, exposedTo: offer.exposedTo };
    // If this is refused, the hook tries again and reports the cause.
    const isRegistered = new Promise((resolve) =>
      resolve(api.registerTool({ ...tool, execute }, options)),
    ).then(
      () => true,
      () => false,
    );
    early.tools.set(tool.name, { ...offer, isRegistered, registration, handOver });

    // A tool that no hook has claimed by now is not coming.
    const giveUp = (): void => {
      if (!early.tools.delete(tool.name)) return;
      handOver();
      registration.abort();
    };
    addEventListener("load", () => setTimeout(giveUp, patience.milliseconds));
  }
}

function holdForms(api: ModelContext, early: Early, names: string[], patience: Patience): void {
  for (const name of names.filter((one) => !early.forms.has(one))) {
    const held: HeldForm = { filled: new Set(), own: {} };
    const uncredited = new Set<string>();
    early.forms.set(name, held);
    const on = (target: Partial<EventTarget>, type: string, listener: (event: Event) => void): void =>
      target.addEventListener?.(type, (event) => early.forms.has(name) && listener(event), true);
    const ownForm = (): HTMLFormElement | null => document.querySelector(`form[toolname="${name}"]`);

    // The browser's own check would end a call with a bare error.
    on(document, "DOMContentLoaded", () => ownForm()?.setAttribute("novalidate", ""));

    on(window, "input", (event) => {
      const { form, name: field } = event.target as HTMLInputElement;
      if (!form || form !== ownForm()) return;
      uncredited.add(field);
      setTimeout(() => {
        if (!uncredited.delete(field)) return;
        held.filled.delete(field);
        held.own[field] = new FormData(form).getAll(field).map(String);
      });
    });

    for (const target of [window, api]) {
      for (const type of ["toolactivated", "toolcancel"]) {
        on(target, type, (event) => {
          if (Reflect.get(event, "toolName") !== name) return;
          held.lastEvent = type;
          if (type === "toolcancel") held.submission = undefined;
          for (const field of uncredited) held.filled.add(field);
          uncredited.clear();
        });
      }
    }

    on(window, "submit", (event) => {
      if (event.target !== ownForm() || !Reflect.get(event, "agentInvoked")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const response = new Promise((respond) => {
        const submission = { submitter: (event as SubmitEvent).submitter, respond };
        held.submission = submission;
        setTimeout(() => {
          if (!early.forms.has(name) || held.submission !== submission) return;
          held.submission = held.lastEvent = undefined;
          respond(patience.failure);
        }, patience.milliseconds);
      });
      Reflect.get(event, "respondWith").call(event, response);
    });
  }
}

/** The script for what `list` has gathered since the last call, or nothing if there is nothing new. */
export function earlyScript({ tools, forms }: FirstToolList): string | undefined {
  // Escaped, so that no description can close the script element.
  const json = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");
  const calls = [
    tools.size > 0 && `(${String(standInForTools)})(api,early,${json([...tools.values()])},patience)`,
    forms.size > 0 && `(${String(holdForms)})(api,early,${json([...forms])},patience)`,
    forms.size > 0 && `addEventListener("pagehide",${String(withdrawForms)})`,
  ].filter(Boolean);
  tools.clear();
  forms.clear();
  if (calls.length === 0) return undefined;
  return (
    `{const api=document.modelContext??navigator.modelContext,patience=${json(PATIENCE)};` +
    `if(api){const early=window.webmcpEarly??={tools:new Map,forms:new Map};${calls.join(";")}}}`
  );
}
