"use server";

import { forReader } from "@webmcp-reference/site-kit/for-reader";
import {
  defineFormTool,
  fail,
  ok,
  readValues,
  type FormState,
  type FormTool,
} from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import * as z from "zod/mini";
import { deleteDraft, loadDraft, loadDraftPhoto, saveDraft, saveDraftPhoto } from "#db/drafts.ts";
import { countAttempt } from "#db/rate-limits.ts";
import { createTicket } from "#db/tickets.ts";
import type { Step } from "#lib/draft.ts";
import { orOutage } from "#lib/outage.ts";
import { isPlainPost, thenShow } from "#lib/plain-post.ts";
import { submissionOf } from "#lib/submission.ts";
import { summarize, type TicketSummary } from "#lib/ticket.ts";
import { handleVisitorForm, thisBrowser } from "#lib/visitor.ts";
import { requireStepsBefore } from "./claim-checks.ts";
import { claimText } from "./claim-text.ts";
import { checkedAnswers, STEP_TOOLS, STEPS } from "./claim.ts";
import { digestOf, moveTo, readEntered, type Progress } from "./progress.ts";
import { readPhoto } from "./read-photo.ts";
import { submitWarrantyClaimTool } from "./submit-warranty-claim.tool.ts";
import { warrantyDiscardClaimTool } from "./warranty-discard-claim.tool.ts";
import { warrantyGoToStepTool } from "./warranty-go-to-step.tool.ts";

const stepIn = (data: FormData, field: string): Step | undefined =>
  data instanceof FormData ? STEPS.find((step) => step === data.get(field)) : undefined;

/** Where a button other than Next or Send leads. Removing the photo stays on the last step. */
const detourOf = (data: FormData): Step | undefined => stepIn(data, "goTo") ?? stepIn(data, "removePhoto");

async function leaveStep(step: Step, data: FormData): Promise<FormState<Progress>> {
  const tool = STEP_TOOLS[step];
  const detour = detourOf(data);
  const checked: FormTool = detour ? defineFormTool({ ...tool, input: z.object({}) }) : tool;
  const { result } = await handleVisitorForm(checked, data, async (_input, visitor) => {
    const entered = await readEntered(step, data);
    if (!entered.ok) return entered;
    if (detour) return moveTo(visitor, detour, entered);
    return moveTo(visitor, STEPS[STEPS.indexOf(step) + 1] ?? step, entered, step);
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
  return handleVisitorForm(warrantyGoToStepTool, data, async ({ step }, visitor) => {
    const leaving = stepIn(data, "leaving");
    const entered = leaving ? await readEntered(leaving, data) : ok({ answers: {} });
    // The fields are another form's, so this one says the problem in words.
    return entered.ok ? moveTo(visitor, step, entered) : fail(entered.code, forReader(entered));
  });
}

export async function discardClaim(_previous: unknown, data: FormData): Promise<FormState<Progress>> {
  return handleVisitorForm(warrantyDiscardClaimTool, data, async (_input, visitor) => {
    await deleteDraft(visitor);
    refresh();
    return thenShow(ok<Progress>({ step: "bike", nextTool: STEP_TOOLS.bike.name }), "/warranty");
  });
}

function sendClaim(data: FormData): Promise<FormState<TicketSummary>> {
  return handleVisitorForm(submitWarrantyClaimTool, data, async ({ name, email }, visitor) => {
    const attached = await readPhoto(data);
    if (!attached.ok) return attached;
    const draft = await loadDraft(visitor);
    const complete = requireStepsBefore("review", draft.answers);
    if (!complete.ok) return complete;
    // Another tab may have changed the draft, and the person approved only what this one showed.
    if (data.get("reviewed") !== digestOf(draft)) {
      return fail("conflict", "The claim was changed in another tab. Reload the page and review it again.");
    }
    const allowed = await countAttempt("request", { visitor, target: email });
    if (!allowed.ok) return allowed;
    const order = checkedAnswers(draft.answers).get("orderNumber");
    const ticket = await createTicket(
      visitor,
      {
        name,
        email,
        topic: "warranty",
        orderNumber: typeof order === "string" ? order : undefined,
        message: claimText(draft.answers),
        submission: submissionOf(data),
      },
      attached.photo ?? (await loadDraftPhoto(visitor)),
    );
    // The draft stays until a new claim starts, so that a retry finds the same ticket.
    await saveDraft(visitor, { stage: "sent", reference: ticket.reference });
    refresh();
    return thenShow(ok(summarize(ticket)), "/warranty");
  });
}

/** A page that comes back from a refused post cannot put the file in its control again. */
async function keepRefusedPhoto(data: FormData): Promise<void> {
  const visitor = await thisBrowser.current();
  const attached = await readPhoto(data);
  if (!visitor || !attached.ok || !attached.photo) return;
  if ((await countAttempt("draft", { visitor })).ok) await saveDraftPhoto(visitor, attached.photo);
}

export async function submitClaim(
  _previous: unknown,
  data: FormData,
): Promise<FormState<TicketSummary | Progress>> {
  if (detourOf(data)) return leaveStep("review", data);
  const state = await sendClaim(data);
  if (!state.result.ok && (await isPlainPost())) await orOutage(() => keepRefusedPhoto(data));
  return state;
}
