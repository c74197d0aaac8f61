"use client";

import type { ToolForm } from "@webmcp-reference/webmcp";
import { Sparkles } from "lucide-react";
import { createContext, type ReactNode } from "react";
import { Problem } from "./problem.tsx";
import { useAttention } from "./use-attention.ts";

export const CurrentForm = createContext<ToolForm | null>(null);

interface Props<Data extends object> {
  form: ToolForm<Data>;
  submitLabel: string;
  /** What a success is announced as. */
  done: (data: Data) => string;
  /** What the person is asked when an agent has filled the form. */
  question?: string;
  quiet?: boolean;
  /** More buttons, beside the one that submits. */
  beside?: ReactNode;
  children?: ReactNode;
}

/** Everything around a form's fields that shows the person what is happening. */
export function ToolFormView<Data extends object>(props: Props<Data>): ReactNode {
  const { form, submitLabel, done, quiet, beside, children } = props;
  const {
    question = "Your agent filled in the marked fields. Check them, change what you like, then send or reject.",
  } = props;
  const { status, result, filled } = form;
  const inReview = status === "review";
  const body = useAttention(form, done);

  if (!form.present) return null;
  return (
    <form {...form.formProps} aria-label={form.tool.title} data-review={inReview ? "" : undefined}>
      <div ref={body} tabIndex={-1} className="grid gap-5 outline-none">
        <CurrentForm value={form}>{children}</CurrentForm>
        {result?.ok === false && <Problem failure={result} />}
        <div className={inReview ? "review" : "outline-none"} tabIndex={-1}>
          {inReview && (
            <p className="mb-4">
              <strong className="flex items-center gap-2 text-lg">
                <Sparkles size={20} /> Review and send
              </strong>
              {question}
            </p>
          )}
          <div className="flex flex-wrap gap-3">
            {/* Never `disabled`: that drops keyboard focus, and the hook already ignores a second click. */}
            <button
              value="approve"
              className={quiet && !inReview ? "button-quiet" : "button"}
              aria-disabled={status === "sending"}
            >
              {status === "sending" ? "One moment…" : submitLabel}
            </button>
            {(inReview || (status === "idle" && filled.length > 0)) && (
              <button value="decline" className="button-quiet">
                {inReview ? "Reject" : "Undo the agent's changes"}
              </button>
            )}
            {!inReview && beside}
          </div>
        </div>
      </div>
    </form>
  );
}
