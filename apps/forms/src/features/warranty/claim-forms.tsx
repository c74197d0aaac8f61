"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { useToolForm, type FormValues } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { Answers, Stage, Step } from "#lib/draft.ts";
import { SubmissionField } from "#ui/submission-field.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { arrangeHandover, describeBike, describeFault, submitClaim } from "./actions.ts";
import { draftOf, sayStep, STEP_TOOLS } from "./claim.ts";
import { ReviewFields, type Review } from "./review-fields.tsx";
import { BikeFields, FaultFields, HandoverFields } from "./step-fields.tsx";
import { NO_COLOR } from "./warranty-describe-bike.tool.ts";

const DEFAULTS: FormValues = { frameColor: [NO_COLOR], urgency: ["3"] };

// It submits, so that what was typed is saved without JavaScript too.
const backTo = (step: Step): ReactNode => (
  <button name="goTo" value={step} formNoValidate className="button-quiet">
    Back
  </button>
);

const removePhoto = (
  <button name="removePhoto" value="review" formNoValidate className="button-quiet">
    Remove the photo
  </button>
);

export interface ClaimState {
  /** Missing while the draft cannot be read. */
  stage?: Stage;
  answers: Answers;
  review: Review;
}

/** All four steps stay mounted, and the stage that the server reports decides which one is a tool. */
export function ClaimForms({ stage, answers, review }: ClaimState): ReactNode {
  const at = (step: Step) => ({
    enabled: stage === step,
    initial: { ...DEFAULTS, ...answers[step] },
    // A step always opens with what the server has saved.
    resetKey: stage,
    onSuccess: () => discardDraft(draftOf(step)),
  });
  const bike = useToolForm(STEP_TOOLS.bike, describeBike, at("bike"));
  const fault = useToolForm(STEP_TOOLS.fault, describeFault, at("fault"));
  const handover = useToolForm(STEP_TOOLS.handover, arrangeHandover, at("handover"));
  const send = useToolForm(STEP_TOOLS.review, submitClaim, at("review"));

  return (
    <>
      <ToolFormView form={bike} submitLabel="Next" done={sayStep}>
        <BikeFields />
        <KeepDraft name={draftOf("bike")} />
      </ToolFormView>
      <ToolFormView form={fault} submitLabel="Next" done={sayStep} beside={backTo("bike")}>
        <FaultFields />
        <KeepDraft name={draftOf("fault")} />
      </ToolFormView>
      <ToolFormView form={handover} submitLabel="Next" done={sayStep} beside={backTo("fault")}>
        <HandoverFields />
        <KeepDraft name={draftOf("handover")} />
      </ToolFormView>
      <ToolFormView
        form={send}
        submitLabel="Send claim"
        question="Your agent has prepared this claim. Check every answer, add a photo if you like, then send or reject."
        done={(data) =>
          "reference" in data ? `Claim sent. Its reference is ${data.reference}.` : sayStep(data)
        }
        beside={
          <>
            {backTo("handover")}
            {review.photoName && removePhoto}
          </>
        }
      >
        <ReviewFields {...review} />
        <KeepDraft name={draftOf("review")} />
        <SubmissionField result={send.result} />
      </ToolFormView>
    </>
  );
}
