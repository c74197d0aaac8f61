import { fail, type Failure } from "../core/result";
import type { FormTool } from "./form-tool";
import { readValues, refusalOf } from "./values";

/** A half-typed date, or "1000-2000" as a number, is on the screen, but the browser submits it as empty. */
function unreadableFields(form: HTMLFormElement): Record<string, string> {
  const problems = [...form.querySelectorAll("input")]
    .filter(({ name, validity }) => name && validity.badInput)
    .map(({ name, type }) => [
      name,
      `${name} ${type === "number" ? "must be one number" : "is incomplete or does not exist"}. Correct it or clear it.`,
    ]);
  return Object.fromEntries(problems);
}

/** Why the form should not be sent as it stands, if the page can tell at once. */
export function refusalOfForm(
  tool: FormTool,
  form: HTMLFormElement,
  submitter?: HTMLElement | null,
): Failure | undefined {
  // A `formnovalidate` button, such as Back, leaves the checking to the action, which cannot see unreadable text.
  const refusal = submitter?.hasAttribute("formnovalidate")
    ? undefined
    : refusalOf(tool, readValues(tool, new FormData(form, submitter)));
  const unreadable = unreadableFields(form);
  if (Object.keys(unreadable).length === 0) return refusal;
  const fields = { ...refusal?.fields, ...unreadable };
  return fail("invalid_input", Object.values(fields).slice(0, 5).join(" "), { fields });
}
