import { fail, ok, type Result } from "./result";

/** Fill this from the server's figures, never from the agent's arguments. */
export interface ConfirmRequest {
  title: string;
  /** A row with `emphasis`, such as the total, stays in view beside the buttons while the others scroll. */
  rows: { label: string; value: string; emphasis?: boolean }[];
  /** A warning. It too stays in view. */
  notice?: string;
  approveLabel: string;
  declineLabel?: string;
}

const EXPIRY_MS = 120_000;
const CLASS_NAME = "webmcp-confirm";

const cancelled = (why: string): Result => fail("cancelled", `${why} Nothing was changed.`);

/** Asks the person. A click is not proof of a human: an agent that drives the page can click too. */
export async function confirm(request: ConfirmRequest, signal?: AbortSignal): Promise<Result> {
  const withdrawn = cancelled("The call was cancelled.");
  if (signal?.aborted) return withdrawn;
  // A second dialog could slide under a click that was meant for the first.
  if (document.querySelector(`dialog.${CLASS_NAME}`)) {
    return fail("conflict", "Another confirmation is open. Try again once it is answered.");
  }

  const dialog = buildDialog(request);
  document.body.append(dialog);
  dialog.showModal();
  // On decline, so a stray Enter changes nothing. `autofocus` is refused in a cross-origin frame.
  dialog.querySelector<HTMLElement>("[value=decline]")?.focus();

  return new Promise((resolve) => {
    const listeners = new AbortController();
    const settle = (result: Result): void => {
      listeners.abort();
      clearTimeout(expiry);
      dialog.close();
      dialog.remove();
      resolve(result);
    };
    const on = (target: EventTarget | undefined, type: string, result: Result): void =>
      target?.addEventListener(type, () => settle(result), { signal: listeners.signal });

    const expiry = setTimeout(() => settle(cancelled("Nobody answered within two minutes.")), EXPIRY_MS);
    const declined = fail(
      "declined",
      "The person declined. Nothing was changed. Ask them before trying again.",
    );
    for (const button of dialog.querySelectorAll("button")) {
      on(button, "click", button.value === "approve" ? ok({}) : declined);
    }
    on(dialog, "close", declined);
    on(signal, "abort", withdrawn);
    for (const type of ["pagehide", "popstate"]) on(window, type, cancelled("The person left the page."));
  });
}

/** `append` makes text nodes of strings, so nothing in a request can become markup. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

function buildDialog({ title, rows, notice, approveLabel, declineLabel }: ConfirmRequest): HTMLDialogElement {
  const figures = (isPinned: boolean): HTMLElement[] =>
    rows
      .filter(({ emphasis = false }) => emphasis === isPinned)
      .map(({ label, value }) => element("div", {}, element("dt", {}, label), element("dd", {}, value)));
  return element(
    "dialog",
    { className: CLASS_NAME, ariaLabel: title },
    element("h2", {}, title),
    // It can take the focus, so that the keyboard can scroll it.
    element("dl", { tabIndex: 0 }, ...figures(false)),
    element("dl", { className: "emphasis" }, ...figures(true)),
    notice ? element("p", {}, notice) : "",
    element(
      "footer",
      {},
      element("button", { value: "decline" }, declineLabel ?? "Not now"),
      element("button", { value: "approve" }, approveLabel),
    ),
  );
}
