"use client";

import type { ComponentProps, ReactNode } from "react";
import type { Options } from "#lib/options.ts";
import { useField, type FieldProps } from "./use-field.tsx";

function Labelled({
  field,
  label,
  children,
}: {
  field: ReturnType<typeof useField>;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div {...field.wrapper}>
      <div className="flex items-baseline justify-between gap-2">
        <label htmlFor={field.control.id}>{label}</label>
        {!field.control.required && <span className="optional text-sm text-muted">Optional</span>}
      </div>
      {children}
      {field.notes}
    </div>
  );
}

export function Input({ name, label, hint, ...input }: FieldProps & ComponentProps<"input">): ReactNode {
  const field = useField({ name, label, hint });
  return (
    <Labelled field={field} label={label}>
      <input {...field.control} defaultValue={field.start[0]} {...input} />
    </Labelled>
  );
}

export function TextArea({ rows = 5, ...props }: FieldProps & { rows?: number }): ReactNode {
  const field = useField(props);
  return (
    <Labelled field={field} label={props.label}>
      <textarea {...field.control} defaultValue={field.start[0]} rows={rows} dir="auto" />
    </Labelled>
  );
}

export function Select({
  options,
  prompt,
  multiple,
  ...props
}: FieldProps & { options: Options; prompt?: string; multiple?: boolean }): ReactNode {
  const field = useField(props);
  return (
    <Labelled field={field} label={props.label}>
      <select {...field.control} multiple={multiple} defaultValue={multiple ? field.start : field.start[0]}>
        {prompt && <option value="">{prompt}</option>}
        {Object.entries(options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Choices({
  type,
  options,
  ...props
}: FieldProps & { type: "radio" | "checkbox"; options: Options }): ReactNode {
  const { control, wrapper, notes, start } = useField(props);
  // The browser takes a group's description from its fieldset, and ignores one on a radio.
  return (
    <fieldset
      {...wrapper}
      toolparamdescription={control.toolparamdescription}
      aria-describedby={control["aria-describedby"]}
    >
      <legend>{props.label}</legend>
      <div className="flex flex-wrap gap-2">
        {Object.entries(options).map(([value, label]) => (
          <label key={value} className="choice">
            <input
              type={type}
              name={props.name}
              value={value}
              required={control.required}
              defaultChecked={start.includes(value)}
              aria-invalid={control["aria-invalid"]}
            />
            {label}
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}

export function Checkbox({ statement, ...props }: FieldProps & { statement: string }): ReactNode {
  const { control, wrapper, notes, start } = useField(props);
  return (
    <div {...wrapper}>
      <label className="choice justify-self-start">
        <input type="checkbox" {...control} defaultChecked={start.length > 0} />
        {statement}
      </label>
      {notes}
    </div>
  );
}

/** Ties a form to the ticket that it was rendered for, whatever another tab has opened since. */
export function HiddenReference(): ReactNode {
  const { start } = useField({ name: "reference", label: "Reference" });
  return <input type="hidden" name="reference" value={start[0] ?? ""} />;
}
