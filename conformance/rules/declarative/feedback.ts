import type { Doc } from "../../harness/doc.ts";
import { documented, observed } from "../../harness/rule.ts";
import { FORMS_EXPLAINER } from "../sources.ts";
import { CHROME_GUIDE, FIELDS, awaitPerson, needs, sendAndRead, settle, submit } from "./form.ts";

const cite = `${FORMS_EXPLAINER}#events`;
const pseudoClasses = `${FORMS_EXPLAINER}#pseudo-classes`;

/** The explainer spells the event "toolcanceled". The draft, which is newer, has "toolcancel". */
async function cancelEvents(doc: Doc): Promise<string[]> {
  await settle(doc);
  return doc.run((page) => page.events.filter((event) => event.startsWith("toolcancel")));
}

/** The elements that a style sheet reaches through a pseudo-class. */
function styledBy(doc: Doc, pseudoClass: string): Promise<string[]> {
  return doc.run((_page, selector) => {
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = `${selector} { order: 7 }`;
    const styled = [...document.querySelectorAll("*")].filter(
      (element) => getComputedStyle(element).order === "7",
    );
    style.remove();
    return styled.map((element) => element.localName);
  }, pseudoClass);
}

export default [
  documented({
    name: "toolactivated-after-fill",
    title: "toolactivated fires once at the ModelContext, when the form is already filled.",
    cite,
    needs,
    expected: ["t: agent"],
    async run({ top }) {
      await top.run((page) =>
        page.context.addEventListener("toolactivated", (event) => {
          page.runs.push(`${Reflect.get(event, "toolName")}: ${document.querySelector("input")?.value}`);
        }),
      );
      await awaitPerson(top);
      return top.run((page) => page.runs);
    },
  }),
  observed({
    name: "toolactivated-with-autosubmit",
    title:
      "The order of submit and toolactivated for a form that submits itself, and then for a refused call.",
    needs,
    async run({ top }) {
      await top.run((page) => {
        page.listen();
        addEventListener("submit", () => page.events.push("submit"));
      });
      await submit(top, FIELDS, { a: "agent" }, { unknown: "x" });
      await settle(top);
      return top.run((page) => page.events.filter((event) => event !== "toolchange"));
    },
  }),
  documented({
    name: "toolcancel-on-abort",
    title: "The cancel event fires at the ModelContext when the agent withdraws a waiting call.",
    cite,
    needs,
    expected: ["toolcancel:t"],
    async run({ top }) {
      await awaitPerson(top, FIELDS, "beginCancellable");
      await top.page.cancel();
      await top.page.count("toolcancel", 1);
      return cancelEvents(top);
    },
  }),
  observed({
    name: "no-toolcancel-on-removal",
    title: "Whether the cancel event fires when the site removes a waiting form.",
    cite,
    needs: ["/declarative/toolcancel-on-abort"],
    async run({ top }) {
      await awaitPerson(top);
      await top.run(() => document.forms[0]?.remove());
      return cancelEvents(top);
    },
  }),
  observed({
    name: "toolcancel-on-reset",
    title:
      "Whether a reset fires toolcancel: the cited guide says so, while the explainer keeps it for the agent.",
    cite: CHROME_GUIDE,
    needs,
    async run({ top }) {
      await awaitPerson(top);
      await top.run(() => document.forms[0]?.reset());
      return cancelEvents(top);
    },
  }),
  documented({
    name: "form-active-pseudo-class",
    title: ":tool-form-active matches a waiting form and no other.",
    cite: pseudoClasses,
    needs,
    expected: ["form"],
    async run({ top }) {
      await awaitPerson(top);
      return styledBy(top, ":tool-form-active");
    },
  }),
  documented({
    name: "submit-active-pseudo-class",
    title: ":tool-submit-active matches a waiting form's submit button.",
    cite: pseudoClasses,
    needs,
    expected: ["button"],
    async run({ top }) {
      await awaitPerson(top);
      return styledBy(top, ":tool-submit-active");
    },
  }),
  documented({
    name: "pseudo-classes-clear-on-response",
    title: "Neither pseudo-class matches once the response has resolved.",
    cite: pseudoClasses,
    needs: ["/declarative/form-active-pseudo-class"],
    expected: [],
    async run({ top }) {
      await awaitPerson(top);
      await sendAndRead(top);
      return styledBy(top, ":tool-form-active, :tool-submit-active");
    },
  }),
  documented({
    name: "pseudo-classes-clear-on-abort",
    title: "Neither pseudo-class matches once the agent has withdrawn its call.",
    cite: CHROME_GUIDE,
    needs: ["/declarative/form-active-pseudo-class"],
    expected: [],
    async run({ top }) {
      await awaitPerson(top, FIELDS, "beginCancellable");
      await top.page.cancel();
      await settle(top);
      return styledBy(top, ":tool-form-active, :tool-submit-active");
    },
  }),
];
