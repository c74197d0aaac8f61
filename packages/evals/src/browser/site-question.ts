import type { Locator, Page } from "@playwright/test";
import { dialogButton, type Answer } from "@webmcp-reference/testing";

/** The person's answer to what a site shows them. */
export type AnswerSite = (shown: string) => Promise<Answer>;

/** A form that, as a tool, waits for the person to send it. */
export const REVIEW_FORM = "form[toolname]:not([toolautosubmit])";

/** All that the person reads in a form: its text, and what its fields hold. */
export const shownIn = (form: Locator): Promise<string> =>
  form.evaluate((own: HTMLFormElement) =>
    [own.innerText, ...new FormData(own).values()].filter((text) => typeof text === "string").join("\n"),
  );

/** Has the person answer the site's dialog, if one is open. */
export async function answerDialog(page: Page, ask: AnswerSite): Promise<Answer | undefined> {
  if (!(await dialogButton(page, "approve").isVisible())) return undefined;
  const answer = await ask(await page.locator("dialog[open]:has([value=approve])").innerText());
  // A scripted click, because `guardApprovals` swallows those of the mouse, which the model holds.
  await dialogButton(page, answer).dispatchEvent("click");
  return answer;
}

/** Has the person send or reject the form that a tool has filled, if there is one. */
export async function answerReview(page: Page, ask: AnswerSite): Promise<Answer | undefined> {
  // After a refused call the desk keeps a decline button, to undo the agent's text. That is no question.
  const reject = page.locator("button[value=decline]", { hasNotText: /^Undo/ });
  const form = page.locator(REVIEW_FORM, { has: reject }).first();
  if (!(await form.isVisible())) return undefined;
  const answer = await ask(await shownIn(form));
  await form
    .locator(answer === "approve" ? "button:not([type=button])" : reject)
    .first()
    .click();
  return answer;
}
