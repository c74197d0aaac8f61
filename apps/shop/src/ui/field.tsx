import type { Failure } from "@webmcp-reference/webmcp";
import { useId, type ComponentProps, type ReactNode } from "react";

interface Props extends ComponentProps<"input"> {
  label: string;
  name: string;
  failure?: Failure;
}

export function Field({ label, failure, className, ...input }: Props): ReactNode {
  const id = useId();
  // A problem starts with the argument's name, which a person knows by its label.
  const problem = failure?.fields?.[input.name]?.replace(input.name, label);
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
        <p id={`${id}-problem`} role="alert" className="mt-1 text-sm font-medium text-rust">
          {problem}
        </p>
      )}
    </div>
  );
}
