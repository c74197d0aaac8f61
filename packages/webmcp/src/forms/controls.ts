import type { ComponentProps } from "react";
import { shapeOf } from "../core/json-schema";
import { MAX_CHARACTERS } from "../core/tidy";
import type { FormTool } from "./form-tool";
import { branchesOfField, isOfType, type FormValues } from "./values";

declare module "react" {
  // Strings, never booleans: React drops an unknown attribute whose value is `true`.
  interface FormHTMLAttributes<T> {
    toolname?: string;
    tooltitle?: string;
    tooldescription?: string;
    toolautosubmit?: "";
  }
  interface HTMLAttributes<T> {
    toolparamdescription?: string;
  }
}

/** Makes a form a tool. Enough by itself for a form that navigates, which needs no script. */
export function toolAttributes({ name, title, description, autosubmit }: FormTool): ComponentProps<"form"> {
  const toolautosubmit = autosubmit ? "" : undefined;
  return { toolname: name, tooltitle: title, tooldescription: description, toolautosubmit };
}

export interface ControlProps {
  name: string;
  required: boolean;
  toolparamdescription?: string;
}

/**
 * The attributes that tell the browser, and so the agent, what the tool's schema says of one field.
 * There is no `maxlength`: it does not bind an agent, and it would silently cut a person's paste.
 */
export function controlProps({ input }: FormTool, name: string): ControlProps {
  const { properties, required = [] } = shapeOf(input);
  const branches = branchesOfField(input, name);
  // On a checkbox `required` demands a tick, and on a group of them every tick.
  const mayBeEmpty =
    ["array", "boolean", "null"].some((type) => isOfType(branches, type)) && branches[0]?.const !== true;
  return {
    name,
    required: required.includes(name) && !mayBeEmpty,
    toolparamdescription: properties?.[name]?.description ?? branches[0]?.description,
  };
}

/** Their `value` is the page's, such as a button's label, and no answer. */
const NOT_ANSWERED = /^(hidden|submit|reset|button|image)$/;

/** Sets the named controls. `form.reset()` would cancel a call that is still waiting for its result. */
export function writeValues(form: HTMLFormElement, values: FormValues, only?: string[]): void {
  for (const control of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
    "input, select, textarea",
  )) {
    if (NOT_ANSWERED.test(control.type) || (only && !only.includes(control.name))) continue;
    const list = values[control.name] ?? [];
    if (control instanceof HTMLSelectElement) {
      for (const option of control.options) option.selected = list.includes(option.value);
    } else if (control.type === "checkbox" || control.type === "radio") {
      control.checked = list.includes(control.value);
    } else {
      control.value = list[0] ?? "";
    }
  }
}

/** Laying out an agent's megabytes would freeze the page. What is left is still too long, and is refused. */
export function shortenIfHuge(control: EventTarget): void {
  const isText = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
  if (isText && control.value.length > MAX_CHARACTERS)
    control.value = control.value.slice(0, MAX_CHARACTERS + 1);
}
