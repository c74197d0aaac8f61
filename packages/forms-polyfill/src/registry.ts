import type { WebMCP } from "@w3c/webmcp-polyfill";
import { DEFINITION_CHANGED, calls, startCall } from "./call.ts";
import { type Outcome, answer } from "./outcome.ts";
import { holds, onShadowAttached, openRoots, type Root } from "./roots.ts";
import { schemaOf } from "./schema.ts";
import { listenToForms } from "./submission.ts";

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
let holdActivation = false;

/** Keeps one tool for each annotated form. Returns a test for whether a tool name is a form's. */
export function watchForms(context: WebMCP.ModelContext): (name: string) => boolean {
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
    syncForms(context, roots);
  }
  onShadowAttached(schedule);

  // The W3C polyfill fires this as soon as `execute` returns, before the form is filled.
  const hold = (event: Event): void => {
    if (holdActivation) event.stopImmediatePropagation();
    holdActivation = false;
  };
  context.addEventListener("toolactivated", hold, true);

  sync();
  return (name) => [...registrations.values()].some((registration) => registration.name === name);
}

/** Removal counts at once, even if the form was only moved. */
function dropRemovedForms(records: MutationRecord[]): void {
  if (!registrations.size) return;
  const removed = records.flatMap((record) => [...record.removedNodes]);
  for (const form of registrations.keys()) {
    if (removed.some((node) => holds(node, form))) unregister(form);
  }
}

function syncForms(context: WebMCP.ModelContext, roots: Root[]): void {
  const forms = roots.flatMap((root) => [
    ...root.querySelectorAll<HTMLFormElement>("form[toolname][tooldescription]"),
  ]);
  const definitions = new Map(forms.map((form) => [form, definitionOf(form)]));
  for (const [form, { definition }] of registrations) {
    if (definitions.get(form) !== definition) unregister(form);
  }
  for (const [form, definition] of definitions) {
    if (!registrations.has(form)) register(context, form, definition);
  }
}

function definitionOf(form: HTMLFormElement): string {
  return JSON.stringify({
    name: form.getAttribute("toolname"),
    title: form.getAttribute("tooltitle") ?? "",
    // A form may have an empty description, but registerTool() refuses one.
    description: form.getAttribute("tooldescription") || " ",
    inputSchema: schemaOf(form),
    autosubmit: form.hasAttribute("toolautosubmit"),
  });
}

function register(context: WebMCP.ModelContext, form: HTMLFormElement, definition: string): void {
  const tool: Omit<WebMCP.ModelContextTool, "execute"> = JSON.parse(definition);
  const registration = { name: tool.name, definition, controller: new AbortController() };
  const { signal } = registration.controller;
  registrations.set(form, registration);

  const run = (input: object, callSignal: AbortSignal): Promise<Outcome> =>
    new Promise((resolve, reject) => {
      const announce = (): boolean =>
        context.dispatchEvent(new ToolActivatedEvent("toolactivated", { toolName: tool.name }));
      startCall(form, input, callSignal, resolve).then(announce, reject);
      holdActivation = true;
    });
  const execute: WebMCP.ToolExecuteCallback = (input, options) =>
    answer(input, (fields) => run(fields, options.signal));

  context.registerTool({ ...tool, execute }, { signal }).catch((error: unknown) => {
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
