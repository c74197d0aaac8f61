"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { fail, useToolForm, type Failure } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { Stage, Step } from "#lib/draft.ts";
import { Select } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { goToStep } from "./actions.ts";
import { draftOf, sayStep, STEP_TITLES, STEP_TOOLS, STEPS } from "./claim.ts";
import { warrantyGoToStepTool } from "./warranty-go-to-step.tool.ts";

/** Sends along what the step on show holds, so that leaving it this way saves it as Back does. */
function addStep(step: Step, data: FormData): Failure | undefined {
  const form = document.forms.namedItem(STEP_TOOLS[step].name);
  if (!form) return undefined;
  const unreadable = [...form.querySelectorAll("input")].find(({ validity }) => validity.badInput);
  if (unreadable) return fail("conflict", `Correct or clear “${unreadable.labels?.[0]?.textContent}” first.`);
  data.set("leaving", step);
  for (const [name, value] of new FormData(form)) if (!name.startsWith("$")) data.append(name, value);
  return undefined;
}

/** With no script to add a step's answers to another form, these submit the step's own. */
function PlainSteps({ from }: { from: Step }): ReactNode {
  return (
    <fieldset className="hidden justify-items-start gap-1 noscript:grid">
      <legend className="font-bold">Go to a step</legend>
      {STEPS.filter((step) => step !== from).map((step) => (
        <button
          key={step}
          form={STEP_TOOLS[from].name}
          name="goTo"
          value={step}
          formNoValidate
          className="link py-1"
        >
          {STEP_TITLES[step]}
        </button>
      ))}
    </fieldset>
  );
}

export function GoToStepForm({ stage }: { stage: Stage }): ReactNode {
  const isSent = stage === "sent";
  const form = useToolForm(warrantyGoToStepTool, goToStep, {
    beforeSend: (data) => (isSent ? undefined : addStep(stage, data)),
    onSuccess: () => discardDraft(draftOf(stage)),
  });
  return (
    <>
      <div className={isSent ? undefined : "noscript:hidden"}>
        <ToolFormView form={form} quiet submitLabel={isSent ? "Start another claim" : "Go"} done={sayStep}>
          {/* Hidden rather than removed: a change to the controls would cancel the call that caused it. */}
          <div hidden={isSent}>
            <Select name="step" label="Go to a step" options={STEP_TITLES} />
          </div>
        </ToolFormView>
      </div>
      {!isSent && <PlainSteps from={stage} />}
    </>
  );
}
