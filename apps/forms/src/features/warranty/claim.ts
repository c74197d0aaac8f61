import { parseValues, type FormTool } from "@webmcp-reference/webmcp";
import type { Answers, Stage, Step } from "#lib/draft.ts";
import { valuesOf, type Options } from "#lib/options.ts";
import { submitWarrantyClaimTool } from "./submit-warranty-claim.tool.ts";
import { warrantyArrangeHandoverTool } from "./warranty-arrange-handover.tool.ts";
import { warrantyDescribeBikeTool } from "./warranty-describe-bike.tool.ts";
import { warrantyDescribeFaultTool } from "./warranty-describe-fault.tool.ts";

export const STEP_TITLES: Options<Step> = {
  bike: "The bike or part",
  fault: "The fault",
  handover: "The handover",
  review: "Review and send",
};
export const STEPS = valuesOf(STEP_TITLES);

export const sayStep = ({ step }: { step: Step }): string =>
  `Step ${STEPS.indexOf(step) + 1} of ${STEPS.length}: ${STEP_TITLES[step]}.`;

export const STEP_TOOLS: Record<Step, FormTool> = {
  bike: warrantyDescribeBikeTool,
  fault: warrantyDescribeFaultTool,
  handover: warrantyArrangeHandoverTool,
  review: submitWarrantyClaimTool,
};

export const LABELS = {
  model: "Model",
  serial: "Serial number",
  orderNumber: "Order number",
  purchasedOn: "Date of purchase",
  lastServiced: "Last service",
  miles: "Miles ridden",
  frameColor: "Frame color",
  parts: "Parts affected",
  fault: "Description of the fault",
  rideable: "Still rideable",
  urgency: "Urgency",
  noticedAt: "First noticed",
  uses: "Used for",
  videoUrl: "Link to a video",
  handover: "Handover",
  week: "Preferred week",
  phone: "Phone number",
  callAfter: "Call after",
  loanBike: "Loan bike",
};

/** The answers of every step that passes its schema, by field. */
export function checkedAnswers(answers: Answers): Map<string, unknown> {
  return new Map(
    STEPS.flatMap((step) => {
      const parsed = parseValues(STEP_TOOLS[step], answers[step] ?? {});
      return parsed.ok ? Object.entries(parsed.input) : [];
    }),
  );
}

/** The name under which this page keeps what is typed in a step and not yet saved. */
export const draftOf = (step: Stage): string => `claim ${step}`;
