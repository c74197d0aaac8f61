import type { FormValues } from "@webmcp-reference/webmcp";

export type Step = "bike" | "fault" | "handover" | "review";
export type Stage = Step | "sent";
/** As typed, valid or not, so that Back can keep a half-finished step. */
export type Answers = Partial<Record<Step, FormValues>>;

export interface Draft {
  stage: Stage;
  answers: Answers;
  reference: string | null;
  /** The photo that was attached before the person left the last step. */
  photo: { name: string; digest: string } | null;
}

export const EMPTY_DRAFT: Draft = { stage: "bike", answers: {}, reference: null, photo: null };
