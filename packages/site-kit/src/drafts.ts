// Drafts live in this page's memory: nothing is left on a shared computer, and a chosen file can be kept too.

/** The fields of a form that differ from what it started with. */
export type Draft = Map<string, FormDataEntryValue[]>;

const drafts = new Map<string, Draft>();

const askBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault();

export const readDraft = (name: string): Draft | undefined => drafts.get(name);

export function writeDraft(name: string, draft: Draft): void {
  if (draft.size > 0) drafts.set(name, draft);
  else drafts.delete(name);
  // A page load would lose them, so the browser asks first.
  if (drafts.size > 0) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

/** Call once the form's text is saved, or the person has thrown it away. */
export const discardDraft = (name: string): void => writeDraft(name, new Map());

export function discardAllDrafts(): void {
  for (const name of drafts.keys()) discardDraft(name);
}
