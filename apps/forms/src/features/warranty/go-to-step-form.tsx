"use client";

import { useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { Select } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { goToStep } from "./actions.ts";
import { sayStep } from "./claim-forms.tsx";
import { STEP_TITLES } from "./claim.ts";
import { warrantyGoToStepTool } from "./warranty-go-to-step.tool.ts";

export function GoToStepForm({ isSent }: { isSent: boolean }): ReactNode {
  const form = useToolForm(warrantyGoToStepTool, goToStep);
  return (
    <ToolFormView form={form} quiet submitLabel={isSent ? "Start another claim" : "Go"} done={sayStep}>
      {/* Hidden rather than removed: a change to the controls would cancel the call that caused it. */}
      <div hidden={isSent}>
        <Select name="step" label="Go to a step" options={STEP_TITLES} />
      </div>
    </ToolFormView>
  );
}
