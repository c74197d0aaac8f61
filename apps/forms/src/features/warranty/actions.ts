"use server";

import {
  cleanText,
  defineFormTool,
  fail,
  ok,
  readValues,
  type FormState,
  type FormTool,
  type Result,
} from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import * as z from "zod/mini";
import { sha256 } from "#db/client.ts";
import { discardDraft, loadDraft, saveDraft } from "#db/drafts.ts";
import { countAttempt } from "#db/rate-limits.ts";
import { createTicket, type Photo } from "#db/tickets.ts";
import { type Answers, type Step } from "#lib/draft.ts";
import { summarize, type TicketSummary } from "#lib/ticket.ts";
import { handleVisitorForm } from "#lib/visitor.ts";
import { claimText, STEP_TOOLS, STEPS, unfinishedBefore } from "./claim.ts";
import { isAcceptedPhoto, PHOTO, submitWarrantyClaimTool } from "./submit-warranty-claim.tool.ts";
import { warrantyGoToStepTool } from "./warranty-go-to-step.tool.ts";

export interface Progress {
  step: Step;
  nextTool: string;
}

const MAX_STEP_CHARACTERS = 4000;

function requireStepsBefore(step: Step, answers: Answers): Result {
  const unfinished = unfinishedBefore(step, answers);
  return unfinished
    ? fail("conflict", `The step "${unfinished}" is not finished. Go to that step first.`)
    : ok({});
}

async function moveTo(visitor: string, wanted: Step, given: Answers = {}): Promise<Result<Progress>> {
  const allowed = await countAttempt("draft", { visitor });
  if (!allowed.ok) return allowed;
  const draft = await loadDraft(visitor);
  const isNewClaim = draft.stage === "sent";
  const step = isNewClaim && !given.bike ? "bike" : wanted;
  const reachable = requireStepsBefore(step, { ...(!isNewClaim && draft.answers), ...given });
  if (!reachable.ok) return reachable;
  if (isNewClaim) await discardDraft(visitor);
  await saveDraft(visitor, { stage: step, answers: given });
  refresh();
  return ok({ step, nextTool: STEP_TOOLS[step].name });
}

const isGoingBack = (data: FormData): boolean => data instanceof FormData && data.has("back");

async function leaveStep(step: Step, data: FormData): Promise<FormState<Progress>> {
  const tool = STEP_TOOLS[step];
  const back = isGoingBack(data);
  // Back keeps a half-finished step, so it checks only the size. Going forward checks it all again.
  const checked: FormTool = back ? defineFormTool({ ...tool, input: z.object({}) }) : tool;
  const { result } = await handleVisitorForm(checked, data, async (_input, visitor) => {
    const typed = readValues(tool, data);
    if (JSON.stringify(typed).length > MAX_STEP_CHARACTERS) {
      return fail(
        "invalid_input",
        `A step holds at most ${MAX_STEP_CHARACTERS} characters. Shorten the longest answer.`,
      );
    }
    const cleaned = Object.entries(typed).map(([name, list]) => [
      name,
      list.map((one) => cleanText(one, { multiline: true })),
    ]);
    const next = STEPS[STEPS.indexOf(step) + (back ? -1 : 1)] ?? step;
    return moveTo(visitor, next, { [step]: Object.fromEntries(cleaned) });
  });
  return result.ok || !(data instanceof FormData) ? { result } : { result, values: readValues(tool, data) };
}

export async function describeBike(_previous: unknown, data: FormData): Promise<FormState<Progress>> {
  return leaveStep("bike", data);
}

export async function describeFault(_previous: unknown, data: FormData): Promise<FormState<Progress>> {
  return leaveStep("fault", data);
}

export async function arrangeHandover(_previous: unknown, data: FormData): Promise<FormState<Progress>> {
  return leaveStep("handover", data);
}

export async function goToStep(_previous: unknown, data: FormData): Promise<FormState<Progress>> {
  return handleVisitorForm(warrantyGoToStepTool, data, ({ step }, visitor) => moveTo(visitor, step));
}

/** A file control is not in a form's schema: only the person can attach one. */
async function readPhoto(data: FormData): Promise<Result<{ photo?: Photo }>> {
  const file = data.get("photo");
  if (!(file instanceof File) || file.size === 0) return ok({});
  const problem = `photo ${PHOTO.rule}.`;
  if (!isAcceptedPhoto(file)) return fail("invalid_input", problem, { fields: { photo: problem } });
  return ok({ photo: { mediaType: file.type, bytes: Buffer.from(await file.arrayBuffer()) } });
}

export async function submitClaim(
  _previous: unknown,
  data: FormData,
): Promise<FormState<TicketSummary | Progress>> {
  if (isGoingBack(data)) return leaveStep("review", data);
  return handleVisitorForm(submitWarrantyClaimTool, data, async ({ name, email }, visitor) => {
    const attached = await readPhoto(data);
    if (!attached.ok) return attached;
    const { answers } = await loadDraft(visitor);
    const complete = requireStepsBefore("review", answers);
    if (!complete.ok) return complete;
    const message = claimText(answers);
    // Another tab may have changed the draft, and the person approved only what this one showed.
    if (data.get("reviewed") !== sha256(message)) {
      return fail("conflict", "The claim was changed in another tab. Reload the page and review it again.");
    }
    const allowed = await countAttempt("request", { visitor, target: email });
    if (!allowed.ok) return allowed;
    const ticket = await createTicket(visitor, { name, email, topic: "warranty", message }, attached.photo);
    // The answers stay until a new claim starts, so that a second submit finds the same ticket.
    await saveDraft(visitor, { stage: "sent", reference: ticket.reference });
    refresh();
    return ok(summarize(ticket));
  });
}
