import type { PageFunction } from "../../harness/doc.ts";
import { documented, observed, type Scene } from "../../harness/rule.ts";
import { FORMS_EXPLAINER } from "../sources.ts";
import { awaitPerson, FIELDS, sendAndRead, settle } from "./form.ts";

const cite = `${FORMS_EXPLAINER}#changes-to-form-reset`;
const needs = ["/declarative/waits-for-person"];

type Change = PageFunction<undefined, unknown>;

/** The outcome of a waiting call when `change` happens before the person submits. */
function outcomeAfter(change: Change): (scene: Scene) => Promise<unknown> {
  return async ({ top }) => {
    await awaitPerson(top);
    await top.run(change);
    return sendAndRead(top);
  };
}

/** As `outcomeAfter`, without the error's name, which nobody specifies. */
function fateAfter(change: Change): (scene: Scene) => Promise<unknown> {
  return async (scene) => {
    await outcomeAfter(change)(scene);
    return scene.top.run((page) => page.fate(page.pending));
  };
}

export default [
  documented({
    name: "reset-cancels",
    title: "Resetting a waiting form cancels its call.",
    cite,
    needs,
    expected: "rejected",
    run: fateAfter(() => document.forms[0]?.reset()),
  }),
  observed({
    name: "prevented-reset",
    title: "The outcome when a listener prevents a waiting form's reset.",
    needs,
    run: outcomeAfter(() => {
      addEventListener("reset", (event) => event.preventDefault());
      document.forms[0]?.reset();
    }),
  }),
  documented({
    name: "removal-cancels",
    title: "Removing a waiting form cancels its call.",
    cite,
    needs,
    expected: "rejected",
    run: fateAfter(() => document.forms[0]?.remove()),
  }),
  documented({
    name: "rename-cancels",
    title: "Changing a waiting form's toolname cancels its call.",
    cite,
    needs,
    expected: "rejected",
    run: fateAfter(() => document.forms[0]?.setAttribute("toolname", "u")),
  }),
  documented({
    name: "new-description-cancels",
    title: "Changing a waiting form's tooldescription cancels its call.",
    cite,
    needs,
    expected: "rejected",
    run: fateAfter(() => document.forms[0]?.setAttribute("tooldescription", "Another")),
  }),
  observed({
    name: "field-added-mid-call",
    title: "The outcome when a waiting form gains a field.",
    needs,
    run: outcomeAfter(() => document.forms[0]?.insertAdjacentHTML("beforeend", '<input name="b">')),
  }),
  observed({
    name: "field-disabled-mid-call",
    title: "The outcome when a waiting form's field is disabled.",
    needs,
    run: outcomeAfter(() => document.querySelector("input")?.setAttribute("disabled", "")),
  }),
  observed({
    name: "text-added-mid-call",
    title: "The outcome when a waiting form gains a paragraph.",
    needs,
    run: outcomeAfter(() => document.forms[0]?.insertAdjacentHTML("beforeend", "<p>Please review</p>")),
  }),
  observed({
    name: "form-after-abort",
    title: "The field's value, and agentInvoked on the next submission, after the caller aborts.",
    needs,
    async run({ top }) {
      await awaitPerson(top, FIELDS, "beginCancellable");
      await top.page.cancel();
      await settle(top);
      return top.run((page) => {
        addEventListener("submit", (event) => (page.notes.agentInvoked = event.agentInvoked));
        document.querySelector("button")?.click();
        return { value: document.querySelector("input")?.value, agentInvoked: page.notes.agentInvoked };
      });
    },
  }),
];
