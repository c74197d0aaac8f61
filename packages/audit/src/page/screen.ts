import type { FindAll } from "./elements.ts";

export interface Screen {
  /** The words of a dialog that has opened since `mark`. */
  dialog?: string;
  /** The labels of buttons that could not be pressed at `mark`, and now can. */
  newButtons: string[];
  /** Whether the page's words differ from those at `mark`. */
  hasChanged: boolean;
  scriptLinks: string[];
}

export interface ScreenWatcher {
  mark(): void;
  look(): Screen;
}

/** Tells what a call has put on the page. */
export function watchScreen(findAll: FindAll): ScreenWatcher {
  const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]";
  const BUTTONS = "button:enabled, [role=button], input:is([type=submit], [type=button]):enabled";
  // A closed dialog may be only transparent, or slid out of view.
  const isPutAway = (dialog: Element | null): boolean => {
    const box = dialog?.getBoundingClientRect();
    return (
      !!box &&
      (box.right < 1 || box.left >= innerWidth || (box.top >= innerHeight && dialog?.localName !== "dialog"))
    );
  };
  const shown = (selector: string): HTMLElement[] =>
    findAll(selector).filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !isPutAway(element.closest(DIALOGS)),
    );
  const wordsOf = (element: HTMLElement): string =>
    (element.innerText || element.ariaLabel || element.getAttribute("value") || "")
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 200);
  let [known, text] = [new Set<Element>(), ""];

  return {
    mark() {
      known = new Set(shown(`${DIALOGS}, ${BUTTONS}`));
      text = document.body?.innerText ?? "";
    },
    look() {
      const fresh = (selector: string): string[] =>
        shown(selector)
          .filter((element) => !known.has(element))
          .map(wordsOf);
      return {
        dialog: fresh(DIALOGS)[0],
        newButtons: fresh(BUTTONS).slice(0, 50),
        hasChanged: text !== (document.body?.innerText ?? ""),
        scriptLinks: findAll("a[href^='javascript:' i], iframe[src^='javascript:' i]").map(
          (element) => element.getAttribute("href") ?? element.getAttribute("src") ?? "",
        ),
      };
    },
  };
}
