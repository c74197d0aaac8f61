import type { Page } from "@playwright/test";
import type { Answer } from "@webmcp-reference/testing";
import { REVIEW_FORM, shownIn, type AnswerSite } from "./site-question.ts";

/** Runs in each page before the site's scripts. It works on events, so no choice of element gets around it. */
function guard(reviewForm: string): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onClick = (event: Event): void => {
    if (event.isTrusted && (event.target as Element).closest("dialog.webmcp-confirm")) swallow(event);
  };
  const onSubmit = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement;
    // A button such as Back skips the checks because it sends nothing.
    if (!form.matches(reviewForm) || event.submitter?.hasAttribute("formnovalidate")) return;
    if (form.dataset.held === "approve") return;
    form.dataset.held = "";
    swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("submit", onSubmit, true);

  // The inspector would let the model call tools.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("webmcp-inspector-opener { display: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

/** Keeps for the person each button that a tool would have left to them. */
export async function guardApprovals(page: Page): Promise<void> {
  await page.addInitScript(guard, REVIEW_FORM);
  await page.evaluate(guard, REVIEW_FORM);
}

/** Asks the person about the form that the model has tried to send, if there is one. */
export async function answerHeldForm(page: Page, ask: AnswerSite): Promise<Answer | undefined> {
  const form = page.locator("form[data-held]").first();
  if (!(await form.isVisible())) return undefined;
  const answer = await ask(await shownIn(form));
  await form.evaluate((own: HTMLFormElement, given) => {
    own.dataset.held = given;
    if (given === "approve") own.requestSubmit();
    delete own.dataset.held;
  }, answer);
  return answer;
}
