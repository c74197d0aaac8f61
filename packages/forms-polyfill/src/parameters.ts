import { rootOf } from "./roots.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Choice = HTMLInputElement | HTMLOptionElement;

/** One property of a form's schema, and the controls behind it. */
export interface Parameter {
  /** Undefined for a name that an agent cannot fill, such as a file's or one shared by two text fields. */
  kind: "text" | "number" | "boolean" | "one" | "many" | undefined;
  controls: [Control, ...Control[]];
  /** The options, radios or checkboxes to pick from. */
  choices: Choice[];
}

const TEXT_TYPE = /^(text|textarea|email|url|tel|search|password|color|date|datetime-local|time|month|week)$/;
const IGNORES_READONLY = /^(checkbox|radio|range|color|hidden|file|submit|image|reset|button)$/;

/** Not `form.elements`: that leaves out image buttons, and a field named "elements" hides it. */
export function controlsOf(form: HTMLFormElement): Control[] {
  const all = rootOf(form).querySelectorAll<Control>("input,select,textarea,button,fieldset,output");
  return [...all].filter((control) => control.form === form && !control.matches(":disabled"));
}

export function isSubmitButton(control: Control): boolean {
  return control.type === "submit" || control.type === "image";
}

export function parametersOf(form: HTMLFormElement): Map<string, Parameter> {
  const groups = new Map<string, Parameter["controls"]>();
  for (const control of controlsOf(form)) {
    const name = control.name.trim();
    if (!name || isReadOnly(control)) continue;
    groups.set(name, [...(groups.get(name) ?? []), control] as Parameter["controls"]);
  }
  const parameters = new Map<string, Parameter>();
  for (const [name, controls] of groups) {
    const [first] = controls;
    const choices = "options" in first ? [...first.options] : (controls as HTMLInputElement[]);
    parameters.set(name, { kind: kindOf(controls), controls, choices });
  }
  return parameters;
}

function isReadOnly(control: Control): boolean {
  return "readOnly" in control && control.readOnly && !IGNORES_READONLY.test(control.type);
}

function kindOf(controls: Parameter["controls"]): Parameter["kind"] {
  const [first, second] = controls;
  const { type } = first;
  if (controls.some((control) => control.type !== type)) return undefined;
  if (type === "radio") return "one";
  if (type === "checkbox") return second ? "many" : "boolean";
  if (second) return undefined;
  if (type === "select-one") return "one";
  if (type === "select-multiple") return "many";
  if (type === "number" || type === "range") return "number";
  if (type === "hidden") return first.getAttribute("toolparamdescription") ? "text" : undefined;
  return TEXT_TYPE.test(type) ? "text" : undefined;
}
