"use client";

import { withLabel } from "@webmcp-reference/site-kit/for-reader";
import { controlProps } from "@webmcp-reference/webmcp";
import { Sparkles } from "lucide-react";
import { use, useId, useState, type ReactNode } from "react";
import { CurrentForm } from "./tool-form-view.tsx";

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

interface Field {
  /** The values at mount. Controls are uncontrolled, so the DOM stays the one truth for agent and person. */
  start: string[];
  control: ReturnType<typeof controlProps> & {
    id: string;
    "aria-invalid"?: true;
    "aria-describedby": string;
  };
  wrapper: { className: string; "data-agent-filled"?: string };
  /** The hint, the agent's mark and the error, which the control names as its description. */
  notes: ReactNode;
}

export function useField({ name, label, hint }: FieldProps): Field {
  const form = use(CurrentForm);
  if (!form) throw new Error(`The field ${name} is outside a ToolFormView.`);
  const id = useId();
  const [start] = useState(form.values[name] ?? []);
  const byAgent = form.filled.includes(name);
  const error = form.result?.ok === false ? form.result.fields?.[name] : undefined;

  return {
    start,
    control: {
      ...controlProps(form.tool, name),
      id,
      "aria-invalid": error ? true : undefined,
      "aria-describedby": `${id}-notes`,
    },
    wrapper: { className: "field", "data-agent-filled": byAgent ? name : undefined },
    notes: (
      <div id={`${id}-notes`} className="grid gap-1 text-sm empty:hidden">
        {error && <p className="font-semibold text-rust">{withLabel(error, { [name]: label })}</p>}
        {byAgent && (
          <p className="flex items-center gap-1.5 font-semibold text-amber-ink">
            <Sparkles size={14} /> Filled in by your agent
          </p>
        )}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    ),
  };
}
