import { type Fault, fault, without } from "./fault.ts";

export const FORM_FAULTS: Fault[] = [
  fault("forms", "form-always-submits", [
    'const autosubmit = form.hasAttribute("toolautosubmit");',
    "const autosubmit = true;",
  ]),
  fault("forms", "form-button-not-focused", ["return button?.focus();", "return;"]),
  fault("forms", "form-navigation-gives-text", ["return text ?? null;", 'return text ?? "null";']),
  fault("forms", "form-ignores-reset", ['onFormEvent(top, "reset",', 'onFormEvent(top, "never",']),
  fault("forms", "form-rename-missed", ['"toolname tooltitle ', '"tooltitle ']),
  fault("forms", "form-nothing-required", ["controls.some((control) => control.required)", "false"]),
  fault("forms", "form-label-unused", without("labelText(first) ||")),
  fault("forms", "form-person-is-agent", ["Boolean(callOf(this) ?? agentInvoked?.get?.call(this))", "true"]),
];
