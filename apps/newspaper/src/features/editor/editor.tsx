import { discardDraft, readDraft } from "@webmcp-reference/site-kit/drafts";
import { forReader } from "@webmcp-reference/site-kit/for-reader";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import type { Failure } from "@webmcp-reference/webmcp";
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from "react";
import { flushSync } from "react-dom";
import type { PaperStore } from "#features/paper/store.ts";
import { draftName, FIELDS, saveDraft, savedValue, type Draft } from "./drafts.ts";

interface Props {
  store: PaperStore;
  draft: Draft;
  onClose: () => void;
}

/** A message about a field starts with its name. */
const blames = (failure: Failure | null, field: string): boolean =>
  Boolean(failure?.fields?.[field] ?? failure?.error.startsWith(`${field} `));

export function Editor({ store, draft, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isSaving = useRef(false);
  const name = draftName(draft);
  const [isResumed] = useState(() => readDraft(name) !== undefined);
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => dialog.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [failure]);

  function close(): void {
    // Closing returns the focus. Its event comes a frame later, which is too late for a quick next click.
    dialog.current?.close();
    flushSync(onClose);
    // A task with a new due time can move to another section, and its Edit button goes with it.
    if (document.activeElement === document.body) document.getElementById(`item-${draft.item?.id}`)?.focus();
  }

  function finish(): void {
    discardDraft(name);
    close();
  }

  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    const typed = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    const result = await saveDraft(store, draft, typed);
    isSaving.current = false;
    if (result.ok) finish();
    else setFailure(result);
  }

  const labels = Object.fromEntries(FIELDS[draft.kind].map((field) => [field.name, field.label]));
  const verb = draft.item ? "Edit this" : draft.kind === "date" ? "Set the" : "Add a";
  return (
    <dialog
      ref={dialog}
      onCancel={close}
      onClose={onClose}
      aria-labelledby="editor-heading"
      className="m-auto w-[min(36rem,100vw-2rem)] border-t-8 border-ink bg-newsprint p-6 text-ink shadow-2xl backdrop:bg-ink/55"
    >
      <form onSubmit={(event) => void save(event)} noValidate className="grid gap-4">
        <KeepDraft name={name} />
        <h2 id="editor-heading" className="font-display text-2xl font-black">
          {verb} {draft.kind}
        </h2>
        {isResumed && (
          <p className="font-sans text-sm text-faded">
            This is your draft from earlier. It is not saved yet.
          </p>
        )}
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
                aria-invalid={blames(failure, field.name)}
                aria-describedby={blames(failure, field.name) ? "editor-failure" : undefined}
                autoComplete="off"
                dir="auto"
                className="w-full border border-faded bg-white px-3 py-2 placeholder:text-faded aria-invalid:border-2 aria-invalid:border-stamp"
              />
            </div>
          );
        })}
        <p
          id="editor-failure"
          role="alert"
          className="font-sans text-sm font-semibold text-stamp empty:hidden"
        >
          {failure && forReader(failure, { ...labels, item: `This ${draft.kind}` })}
        </p>
        <div className="flex gap-3">
          <button type="button" className="button mr-auto" onClick={finish}>
            Discard
          </button>
          <button type="button" className="button" onClick={close}>
            Close
          </button>
          <button className="button border-ink bg-ink px-6 text-newsprint">Save</button>
        </div>
      </form>
    </dialog>
  );
}
