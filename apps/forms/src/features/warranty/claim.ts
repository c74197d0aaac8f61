import { parseValues, type FormTool } from "@webmcp-reference/webmcp";
import type { Answers, Step } from "#lib/draft.ts";
import { valuesOf, type Options } from "#lib/options.ts";
import { submitWarrantyClaimTool } from "./submit-warranty-claim.tool.ts";
import { HANDOVERS, warrantyArrangeHandoverTool } from "./warranty-arrange-handover.tool.ts";
import { NO_COLOR, warrantyDescribeBikeTool } from "./warranty-describe-bike.tool.ts";
import { PARTS, RIDEABLE, USES, warrantyDescribeFaultTool } from "./warranty-describe-fault.tool.ts";

export const STEP_TITLES: Options<Step> = {
  bike: "The bike",
  fault: "The fault",
  handover: "The handover",
  review: "Review and send",
};
export const STEPS = valuesOf(STEP_TITLES);

export const STEP_TOOLS: Record<Step, FormTool> = {
  bike: warrantyDescribeBikeTool,
  fault: warrantyDescribeFaultTool,
  handover: warrantyArrangeHandoverTool,
  review: submitWarrantyClaimTool,
};

export const LABELS = {
  model: "Model",
  serial: "Serial number",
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

const WORDING: Record<string, Options> = {
  parts: PARTS,
  rideable: RIDEABLE,
  uses: USES,
  handover: HANDOVERS,
  loanBike: { true: "Yes" },
};

/** The first step before `step` whose answers would not pass, if any. */
export function unfinishedBefore(step: Step, answers: Answers): Step | undefined {
  return STEPS.slice(0, STEPS.indexOf(step)).find(
    (earlier) => !parseValues(STEP_TOOLS[earlier], answers[earlier] ?? {}).ok,
  );
}

/** The checked answers in words. The person reviews these rows, and the ticket is made of the same ones. */
export function claimRows(answers: Answers): { label: string; value: string }[] {
  const checked = new Map<string, unknown>(
    STEPS.flatMap((step) => {
      const parsed = parseValues(STEP_TOOLS[step], answers[step] ?? {});
      return parsed.ok ? Object.entries(parsed.input) : [];
    }),
  );
  if (checked.get("frameColor") === NO_COLOR) checked.delete("frameColor");
  return Object.entries(LABELS).flatMap(([name, label]) => {
    const given = [checked.get(name) ?? []]
      .flat()
      .filter((one) => one !== false)
      .map(String);
    const wording = new Map(Object.entries(WORDING[name] ?? {}));
    return given.length > 0 ? [{ label, value: given.map((one) => wording.get(one) ?? one).join(", ") }] : [];
  });
}

export const claimText = (answers: Answers): string =>
  claimRows(answers)
    .map(({ label, value }) => `${label}: ${value}`)
    .join("\n");
