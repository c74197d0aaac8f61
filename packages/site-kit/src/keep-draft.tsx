"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { discardDraft, readDraft, writeDraft, type Draft } from "./drafts.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEPT = "[name]:is(input, select, textarea):not([type=password], [type=hidden])";

/** A file control with nothing chosen still gives an empty, nameless file. */
const valuesOf = (data: FormData, field: string): FormDataEntryValue[] =>
  data.getAll(field).filter((value) => typeof value === "string" || value.name);

function remember(name: string, form: HTMLFormElement): void {
  const untouched = form.cloneNode(true) as HTMLFormElement;
  HTMLFormElement.prototype.reset.call(untouched);
  const [before, now] = [new FormData(untouched), new FormData(form)];
  // A field that is not on show just now keeps its earlier text.
  const draft: Draft = new Map(readDraft(name));
  for (const { name: field } of form.querySelectorAll<Control>(`${KEPT}:enabled`)) {
    const values = valuesOf(now, field);
    if (JSON.stringify(values) === JSON.stringify(valuesOf(before, field))) draft.delete(field);
    else draft.set(field, values);
  }
  writeDraft(name, draft);
}

function put(control: Control, values: FormDataEntryValue[]): void {
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.selected = values.includes(option.value);
  } else if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
    control.checked = values.includes(control.value);
  } else if (control instanceof HTMLInputElement && control.type === "file") {
    const chosen = new DataTransfer();
    for (const file of values) if (file instanceof File) chosen.items.add(file);
    control.files = chosen.files;
  } else {
    control.value = values.find((value) => typeof value === "string") ?? "";
  }
}

function restore(draft: Draft, form: HTMLFormElement): void {
  const changed = [...form.querySelectorAll<Control>(KEPT)].filter((control) => draft.has(control.name));
  for (const control of changed) put(control, draft.get(control.name) ?? []);
  for (const control of changed) control.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Goes inside a form of uncontrolled fields. What is entered comes back whenever a form of this `name` is shown
 * again, and is announced by `input` events. A reset or `discardDraft` ends it.
 */
export function KeepDraft({ name }: { name: string }): ReactNode {
  const marker = useRef<HTMLElement>(null);

  useEffect(() => {
    const form = marker.current?.closest("form");
    if (!form) throw new Error(`The draft ${name} is outside a form.`);
    restore(readDraft(name) ?? new Map(), form);
    // A person may have started typing before hydration.
    remember(name, form);
    const listening = new AbortController();
    form.addEventListener("input", () => remember(name, form), { signal: listening.signal });
    form.addEventListener("reset", () => discardDraft(name), { signal: listening.signal });
    return () => listening.abort();
  }, [name]);

  // Code that writes to a field fires no event, but it does render the form again.
  useEffect(() => {
    const form = marker.current?.closest("form");
    if (form && readDraft(name)) remember(name, form);
  });

  return <span ref={marker} hidden />;
}
