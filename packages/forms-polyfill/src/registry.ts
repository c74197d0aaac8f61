import type { WebMCP } from "@w3c/webmcp-polyfill";
import { DEFINITION_CHANGED, calls } from "./call.ts";
import { holds, onShadowAttached, openRoots, type Root } from "./roots.ts";
import { schemaOf } from "./schema.ts";
import { listenToForms } from "./submission.ts";

type Definition = Omit<WebMCP.ModelContextTool, "execute">;

/** Gives the host a form's tool, until `signal` aborts. It rejects if the host refuses. */
export type Offer = (tool: Definition, signal: AbortSignal, form: HTMLFormElement) => Promise<unknown>;

interface Registration {
  /** Empty once the name is refused, since it then belongs to another tool or to none. */
  name: string;
  definition: string;
  controller: AbortController;
}

const WATCHED_ATTRIBUTES =
  "toolname tooltitle tooldescription toolautosubmit toolparamdescription aria-description " +
  "name type value id for form required disabled readonly multiple min max step pattern";

const WATCHED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: WATCHED_ATTRIBUTES.split(" "),
};

const registrations = new Map<HTMLFormElement, Registration>();

/** Keeps one tool for each annotated form. */
export function watchForms(offer: Offer): void {
  let scheduled = false;
  const watched = new WeakSet<Root>();
  const observer = new MutationObserver((records) => {
    dropRemovedForms(records);
    schedule();
  });

  function schedule(): void {
    // A task later, as in Chromium: a change undone within one task costs no call its life.
    if (!scheduled) setTimeout(sync);
    scheduled = true;
  }

  function sync(): void {
    scheduled = false;
    const roots = openRoots();
    // Neither mutations nor a form's events leave a shadow root, so each is watched by itself.
    for (const root of roots.filter((one) => !watched.has(one))) {
      watched.add(root);
      observer.observe(root, WATCHED);
      listenToForms(root instanceof ShadowRoot ? root : window);
    }
    syncForms(offer, roots);
  }
  onShadowAttached(schedule);
  sync();
}

export function formNamed(name: string): HTMLFormElement | undefined {
  return [...registrations].find(([, registration]) => registration.name === name)?.[0];
}

/** Removal counts at once, even if the form was only moved. */
function dropRemovedForms(records: MutationRecord[]): void {
  if (!registrations.size) return;
  const removed = records.flatMap((record) => [...record.removedNodes]);
  for (const form of registrations.keys()) {
    if (removed.some((node) => holds(node, form))) unregister(form);
  }
}

function syncForms(offer: Offer, roots: Root[]): void {
  const forms = roots.flatMap((root) => [
    ...root.querySelectorAll<HTMLFormElement>("form[toolname][tooldescription]"),
  ]);
  const definitions = new Map(forms.map((form) => [form, definitionOf(form)]));
  for (const [form, { definition }] of registrations) {
    if (definitions.get(form) !== definition) unregister(form);
  }
  for (const [form, definition] of definitions) {
    if (!registrations.has(form)) register(offer, form, definition);
  }
}

function definitionOf(form: HTMLFormElement): string {
  const tool = {
    name: form.getAttribute("toolname"),
    title: form.getAttribute("tooltitle") ?? "",
    // A form may have an empty description, but registerTool() refuses one.
    description: form.getAttribute("tooldescription") || " ",
    inputSchema: schemaOf(form),
  };
  return JSON.stringify([tool, form.hasAttribute("toolautosubmit")]);
}

function register(offer: Offer, form: HTMLFormElement, definition: string): void {
  const [tool]: [Definition] = JSON.parse(definition);
  const registration = { name: tool.name, definition, controller: new AbortController() };
  const { signal } = registration.controller;
  registrations.set(form, registration);

  offer(tool, signal, form).catch((error: unknown) => {
    registration.name = "";
    if (!signal.aborted) console.warn(`The form "${tool.name}" is not a tool.`, error);
  });
}

function unregister(form: HTMLFormElement): void {
  registrations.get(form)?.controller.abort();
  registrations.delete(form);
  // A submit listener may remove its own form and still answer.
  const call = calls.get(form);
  if (!call?.event) call?.settle(DEFINITION_CHANGED);
}
