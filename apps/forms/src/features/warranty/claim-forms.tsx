"use client";

import { useToolForm, type FormValues } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { type Answers, type Stage, type Step } from "#lib/draft.ts";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { arrangeHandover, describeBike, describeFault, submitClaim, type Progress } from "./actions.ts";
import { STEP_TITLES, STEP_TOOLS, STEPS } from "./claim.ts";
import { ReviewFields } from "./review-fields.tsx";
import { BikeFields, FaultFields, HandoverFields } from "./step-fields.tsx";
import { NO_COLOR } from "./warranty-describe-bike.tool.ts";

const DEFAULTS: FormValues = { frameColor: [NO_COLOR], urgency: ["3"] };

export const sayStep = ({ step }: Progress): string =>
  `Step ${STEPS.indexOf(step) + 1} of ${STEPS.length}: ${STEP_TITLES[step]}.`;

// It submits, so that what was typed is saved without JavaScript too.
const backButton = (
  <button name="back" value="back" formNoValidate className="button-quiet">
    Back
  </button>
);

/** All four steps stay mounted, and the stage that the server reports decides which one is a tool. */
export function ClaimForms({
  stage,
  answers,
  reviewed,
}: {
  stage?: Stage;
  answers: Answers;
  reviewed: string;
}): ReactNode {
  const at = (step: Step) => ({ enabled: stage === step, initial: { ...DEFAULTS, ...answers[step] } });
  const bike = useToolForm(STEP_TOOLS.bike, describeBike, at("bike"));
  const fault = useToolForm(STEP_TOOLS.fault, describeFault, at("fault"));
  const handover = useToolForm(STEP_TOOLS.handover, arrangeHandover, at("handover"));
  const review = useToolForm(STEP_TOOLS.review, submitClaim, at("review"));

  return (
    <>
      <ToolFormView form={bike} submitLabel="Next" done={sayStep}>
        <BikeFields />
      </ToolFormView>
      <ToolFormView form={fault} submitLabel="Next" done={sayStep} beside={backButton}>
        <FaultFields />
      </ToolFormView>
      <ToolFormView form={handover} submitLabel="Next" done={sayStep} beside={backButton}>
        <HandoverFields />
      </ToolFormView>
      <ToolFormView
        form={review}
        submitLabel="Send claim"
        question="Your agent has prepared this claim. Check every answer, add a photo if you like, then send or reject."
        done={(data) =>
          "reference" in data ? `Claim sent. Its reference is ${data.reference}.` : sayStep(data)
        }
        beside={backButton}
      >
        <ReviewFields answers={answers} reviewed={reviewed} />
      </ToolFormView>
    </>
  );
}
