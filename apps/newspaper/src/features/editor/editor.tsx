import type { Failure } from "@webmcp-reference/webmcp";
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from "react";
import type { PaperStore } from "#features/paper/store.ts";
import { FIELDS, saveDraft, savedValue, type Draft } from "./drafts.ts";

interface Props {
  store: PaperStore;
  draft: Draft;
  onClose: () => void;
}

export function Editor({ store, draft, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => dialog.current?.showModal(), []);

  function close(): void {
    // Closing returns the focus. Its event comes a frame later, which is too late for a quick next click.
    dialog.current?.close();
    onClose();
  }

  function save(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    const result = saveDraft(store, draft, typed);
    if (result.ok) close();
    else setFailure(result);
  }

  const verb = draft.item ? "Edit this" : draft.kind === "date" ? "Set the" : "Add a";
  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      aria-labelledby="editor-heading"
      className="m-auto w-[min(36rem,100vw-2rem)] border-t-8 border-ink bg-newsprint p-6 text-ink shadow-2xl backdrop:bg-ink/55"
    >
      <form onSubmit={save} noValidate className="grid gap-4">
        <h2 id="editor-heading" className="font-display text-2xl font-black">
          {verb} {draft.kind}
        </h2>
        {FIELDS[draft.kind].map((field) => {
          const Control = field.rows ? "textarea" : "input";
          return (
            <div key={field.name} className="grid gap-1">
              <label htmlFor={`editor-${field.name}`} className="label">
                {field.label} {!field.required && <span className="font-normal text-faded">(optional)</span>}
              </label>
              <Control
                id={`editor-${field.name}`}
                name={field.name}
                rows={field.rows}
                required={field.required}
                placeholder={field.hint}
                defaultValue={savedValue(draft.item, field)}
                aria-invalid={Boolean(failure?.fields?.[field.name])}
                autoComplete="off"
                dir="auto"
                className="w-full border border-faded bg-white px-3 py-2 placeholder:text-faded aria-invalid:border-2 aria-invalid:border-stamp"
              />
            </div>
          );
        })}
        <p
          role="alert"
          className="font-sans text-sm font-semibold text-stamp first-letter:uppercase empty:hidden"
        >
          {failure?.error}
        </p>
        <div className="flex justify-end gap-3">
          <button type="button" className="button" onClick={close}>
            Cancel
          </button>
          <button className="button border-ink bg-ink px-6 text-newsprint">Save</button>
        </div>
      </form>
    </dialog>
  );
}
