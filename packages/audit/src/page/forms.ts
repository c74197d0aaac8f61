import type { Field, Form } from "../site.ts";
import type { FindAll } from "./elements.ts";

/** Every form that is a tool, or has an attribute that was meant to make it one. */
export function readForms(findAll: FindAll): Form[] {
  const controls = findAll<HTMLInputElement>("input, select, textarea, button");
  const fieldOf = (control: HTMLInputElement): Field => {
    const isChoice = /^(radio|checkbox)$/.test(control.type);
    const texts = [
      control.getAttribute("toolparamdescription"),
      control.getAttribute("aria-description"),
      isChoice ? control.closest("fieldset")?.getAttribute("toolparamdescription") : "",
      ...[...(control.labels ?? [])].map((label) => label.textContent),
    ];
    const { name, type, required } = control;
    return { name, type, isRequired: required, isDescribed: texts.some((text) => text?.trim()) };
  };

  return findAll<HTMLFormElement>("form").flatMap((form) => {
    const attributes = form.getAttributeNames();
    if (!attributes.some((name) => /^tool-?(name|description)$/.test(name))) return [];
    const own = controls.filter((control) => control.form === form);
    return {
      name: form.getAttribute("toolname"),
      description: form.getAttribute("tooldescription"),
      attributes: [...new Set([...attributes, ...own.flatMap((control) => control.getAttributeNames())])],
      method: (form.getAttribute("method") ?? "").toLowerCase(),
      submitsItself: form.hasAttribute("toolautosubmit"),
      hasSubmitButton: own.some(({ type }) => type === "submit" || type === "image"),
      isShown: form.checkVisibility(),
      fields: own
        .filter(({ type }) => !/^(submit|image|button|reset|hidden|file)$/.test(type))
        .filter((control) => !control.matches(":disabled") && !control.readOnly)
        .map(fieldOf),
    };
  });
}
