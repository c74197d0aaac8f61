import { forReader } from "@webmcp-reference/site-kit/for-reader";
import { fail, ok, parseValues, type Result } from "@webmcp-reference/webmcp";
import type { Answers, Step } from "#lib/draft.ts";
import { checkedAnswers, LABELS, STEP_TITLES, STEP_TOOLS, STEPS } from "./claim.ts";
import { inWords } from "./in-words.ts";
import { today } from "./schemas.ts";
import { mondayOf } from "./week.ts";

/** What no one field can tell: how its date stands to the purchase, or to today. */
function dateProblem(name: string, value: string, purchasedOn: string): string | undefined {
  if (name === "week") {
    const sunday = mondayOf(value)?.add({ days: 6 }).toString();
    if (!sunday) return "must be a week that exists";
    return sunday < today() ? "must not be in the past" : undefined;
  }
  // ISO dates sort as text. A month is compared with the month of the purchase.
  const isEarly = ["lastServiced", "noticedAt"].includes(name) && value < purchasedOn.slice(0, value.length);
  return isEarly ? `must not be before the purchase, on ${inWords("purchasedOn", purchasedOn)}` : undefined;
}

export function checkStep(step: Step, answers: Answers): Result {
  const parsed = parseValues(STEP_TOOLS[step], answers[step] ?? {});
  if (!parsed.ok) return parsed;
  const purchasedOn = checkedAnswers(answers).get("purchasedOn");
  const fields: Record<string, string> = {};
  for (const [name, value] of Object.entries(parsed.input)) {
    const problem =
      typeof value === "string" &&
      dateProblem(name, value, typeof purchasedOn === "string" ? purchasedOn : "");
    if (problem) fields[name] = `${name} ${problem}.`;
  }
  const error = Object.values(fields).join(" ");
  return error ? fail("invalid_input", error, { fields }) : ok({});
}

export function requireStepsBefore(wanted: Step, answers: Answers): Result {
  for (const step of STEPS.slice(0, STEPS.indexOf(wanted))) {
    const checked = checkStep(step, answers);
    if (checked.ok) continue;
    return fail("conflict", `Finish the step “${STEP_TITLES[step]}” first. ${forReader(checked, LABELS)}`, {
      hint: `Go to the step "${step}", then call ${STEP_TOOLS[step].name}.`,
    });
  }
  return ok({});
}
