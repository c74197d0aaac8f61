import type { Answers } from "#lib/draft.ts";
import { checkedAnswers, LABELS } from "./claim.ts";
import { inWords } from "./in-words.ts";
import { NO_COLOR } from "./warranty-describe-bike.tool.ts";

export interface ClaimRow {
  label: string;
  value: string;
}

/** The checked answers in words. The person reviews these rows, and the ticket is made of the same ones. */
export function claimRows(answers: Answers): ClaimRow[] {
  const checked = checkedAnswers(answers);
  if (checked.get("frameColor") === NO_COLOR) checked.delete("frameColor");
  return Object.entries(LABELS).flatMap(([name, label]) => {
    const given = [checked.get(name) ?? []]
      .flat()
      .filter((one) => one !== false)
      .map(String);
    return given.length > 0 ? [{ label, value: given.map((one) => inWords(name, one)).join(", ") }] : [];
  });
}

export const claimText = (answers: Answers): string =>
  claimRows(answers)
    .map(({ label, value }) => `${label}: ${value}`)
    .join("\n");
