import type { Control, Parameter } from "./parameters.ts";
import { rootOf } from "./roots.ts";

const LABELABLE = "button,input,meter,output,progress,select,textarea";
// Unlike trim(), this keeps no-break spaces.
const OUTER_SPACE = /^[^\S\xa0\u202f]+|[^\S\xa0\u202f]+$/g;
const DATE_HINT = "Dates MUST be provided in 'YYYY-MM-DD' format.";

export function describe({ controls }: Parameter): string | undefined {
  const [first, second] = controls;
  const text = second
    ? commonFieldset(controls)?.getAttribute("toolparamdescription")
    : first.getAttribute("toolparamdescription") ||
      labelText(first) ||
      first.getAttribute("aria-description");
  if (first.type === "date") return text ? `${text} (${DATE_HINT})` : DATE_HINT;
  return text || undefined;
}

export function labelText(control: Control): string {
  return [...(control.labels ?? [])].map((label) => ownText(label).replace(OUTER_SPACE, "")).join("; ");
}

/** A label's words without those of a control inside it, such as the options of a select. */
function ownText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (node instanceof Element && node.matches(LABELABLE)) return "";
  return [...node.childNodes].map(ownText).join("");
}

function commonFieldset(controls: Parameter["controls"]): Element | undefined {
  return [...rootOf(controls[0]).querySelectorAll("fieldset")].findLast((fieldset) =>
    controls.every((control) => fieldset.contains(control)),
  );
}
