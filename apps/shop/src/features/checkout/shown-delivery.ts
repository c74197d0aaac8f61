// The checkout form is the truth about delivery: the tools read it, and write back what was saved.
import type { Delivery } from "#lib/types.ts";

export const DELIVERY_FORM = "delivery";

const findForm = (): HTMLFormElement | null => globalThis.document?.forms.namedItem(DELIVERY_FORM) ?? null;

function controls(): HTMLInputElement[] {
  return [...(findForm()?.querySelectorAll("input") ?? [])];
}

export function readShownDelivery(): Record<string, string> {
  const given = controls().filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

/** The fields that the person has changed since `before` was read. */
export function editedSince(before: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(readShownDelivery()).filter(([name, value]) => before[name] !== value),
  );
}

/** The form's defaults are the saved details. */
export function hasUnsavedEdits(): boolean {
  return controls().some((control) =>
    control.type === "radio"
      ? control.checked !== control.defaultChecked
      : control.value !== control.defaultValue,
  );
}

export function showDelivery(details: Partial<Delivery>): void {
  const values = new Map(Object.entries(details));
  for (const control of controls()) {
    const value = values.get(control.name);
    if (value === undefined) continue;
    if (control.type === "radio") control.checked = control.value === value;
    else control.value = value;
  }
  // The draft and the summary both listen for this.
  findForm()?.dispatchEvent(new Event("input", { bubbles: true }));
}
