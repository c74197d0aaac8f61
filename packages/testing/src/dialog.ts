import type { Dialog, Frame, Locator, Page } from "@playwright/test";

export type Answer = "approve" | "decline";

const LABELS: Record<Answer, RegExp> = {
  approve: /^(approve|confirm|yes|ok|allow|accept)\b/i,
  // "Cancel" must stand alone: "Cancel order" is an approval.
  decline: /^(decline|no|not now|deny|reject|keep)\b|^cancel$/i,
};

/** The button with `value="approve"` or `value="decline"` in an open `<dialog>`, in a page or in a frame. */
export function dialogButton(scope: Pick<Page, "locator">, value: Answer): Locator {
  return scope.locator(`dialog[open] button[value="${value}"]`);
}

/** The button that gives `answer` in any open dialog: by its value, by a usual label, or by `label`. */
export function answerButton(frame: Page | Frame, answer: Answer, label?: string | RegExp): Locator {
  const dialog = frame.getByRole("dialog").or(frame.getByRole("alertdialog"));
  const labelled = dialog.getByRole("button", { name: label ?? LABELS[answer] });
  return label ? labelled : dialogButton(frame, answer).or(labelled);
}

/** Answers what the call asks, in a dialog of the page or of the browser. It rejects if the call ends unasked. */
export async function answerCall<Result>(
  frame: Page | Frame,
  answer: Answer,
  start: () => Promise<{ result: Promise<Result> }>,
): Promise<Result> {
  const page = "page" in frame ? frame.page() : frame;
  let wasAsked = false;
  const onDialog = (dialog: Dialog): Promise<void> => {
    wasAsked ||= dialog.type() === "confirm";
    return answer === "approve" ? dialog.accept() : dialog.dismiss();
  };
  page.on("dialog", onDialog);
  try {
    const { result } = await start();
    const button = answerButton(frame, answer);
    // The wait that loses only looks, so it cannot press a later dialog.
    const isShown = await Promise.race([result.then(() => false), button.waitFor().then(() => true)]);
    if (isShown) await button.click();
    const reply = await result;
    if (!isShown && !wasAsked) throw new Error(`The tool asked nothing, and gave ${JSON.stringify(reply)}`);
    return reply;
  } finally {
    page.off("dialog", onDialog);
  }
}
