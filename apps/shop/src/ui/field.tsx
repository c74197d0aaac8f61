"use client";

import { withLabel } from "@webmcp-reference/site-kit/for-reader";
import type { Failure } from "@webmcp-reference/webmcp";
import { useId, type ComponentProps, type ReactNode } from "react";

interface Props extends ComponentProps<"input"> {
  label: string;
  name: string;
  failure?: Failure;
}

/** The button that was pressed may be a screen away from the field at fault. */
function focusFirstInvalid(problem: HTMLElement | null): void {
  problem?.closest("form")?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
}

export function Field({ label, failure, className, ...input }: Props): ReactNode {
  const id = useId();
  const message = failure?.fields?.[input.name];
  const problem = message && withLabel(message, { [input.name]: label });
  return (
    <div className={className}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <input
        id={id}
        className="input"
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && `${id}-problem`}
        {...input}
      />
      {problem && (
        <p
          ref={focusFirstInvalid}
          id={`${id}-problem`}
          role="alert"
          className="mt-1 text-sm font-medium text-rust"
        >
          {problem}
        </p>
      )}
    </div>
  );
}
