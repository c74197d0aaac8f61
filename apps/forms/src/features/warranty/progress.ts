import "server-only";
import { cleanText, fail, ok, readValues, type Result } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { sha256 } from "#db/client.ts";
import { deleteDraft, loadDraft, saveDraft, saveDraftPhoto, type NamedPhoto } from "#db/drafts.ts";
import { countAttempt } from "#db/rate-limits.ts";
import type { Answers, Draft, Step } from "#lib/draft.ts";
import { thenShow } from "#lib/plain-post.ts";
import { checkStep, requireStepsBefore } from "./claim-checks.ts";
import { claimText } from "./claim-text.ts";
import { STEP_TOOLS } from "./claim.ts";
import { readPhoto } from "./read-photo.ts";

export interface Progress {
  step: Step;
  nextTool: string;
}

/** What a step held as it was left. A photo of null removes the one that was kept. */
export interface Entered {
  answers: Answers;
  photo?: NamedPhoto | null;
}

const MAX_STEP_CHARACTERS = 4000;

/** Stands for all that the last step shows of a draft. */
export const digestOf = ({ answers, photo }: Draft): string =>
  sha256(claimText(answers) + (photo?.digest ?? ""));

/** A half-finished step is kept too, so this checks only the size, and that a photo is one. */
export async function readEntered(step: Step, data: FormData): Promise<Result<Entered>> {
  const typed = readValues(STEP_TOOLS[step], data);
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
  const answers = { [step]: Object.fromEntries(cleaned) };
  if (data.has("removePhoto")) return ok({ answers, photo: null });
  const attached = await readPhoto(data);
  return attached.ok ? ok({ answers, photo: attached.photo }) : attached;
}

/** Saves what was entered and shows the step `wanted`. The step `finished`, if any, must pass its checks. */
export async function moveTo(
  visitor: string,
  wanted: Step,
  { answers, photo }: Entered,
  finished?: Step,
): Promise<Result<Progress>> {
  const allowed = await countAttempt("draft", { visitor });
  if (!allowed.ok) return allowed;
  const draft = await loadDraft(visitor);
  const isNewClaim = draft.stage === "sent";
  const step = isNewClaim && !answers.bike ? "bike" : wanted;
  const all = { ...(!isNewClaim && draft.answers), ...answers };
  const checked = finished ? checkStep(finished, all) : ok({});
  if (!checked.ok) return checked;
  const reachable = requireStepsBefore(step, all);
  if (!reachable.ok) return reachable;

  if (isNewClaim) await deleteDraft(visitor);
  await saveDraft(visitor, { stage: step, answers });
  if (photo !== undefined) await saveDraftPhoto(visitor, photo);
  refresh();
  return thenShow(ok({ step, nextTool: STEP_TOOLS[step].name }), "/warranty");
}
