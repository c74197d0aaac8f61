import { documented, observed } from "../../harness/rule.ts";
import { FORMS_EXPLAINER } from "../sources.ts";
import { CHROME_GUIDE, FIELDS, awaitPerson, form, needs, sendAndRead, show, submit } from "./form.ts";

const cite = `${FORMS_EXPLAINER}#form-attributes`;

export default [
  documented({
    name: "autosubmit-navigates",
    title: "With toolautosubmit, a call sends the filled form to its action.",
    cite: CHROME_GUIDE,
    needs,
    expected: [{ method: "POST", query: "", body: "a=agent" }],
    async run({ top, prepare }) {
      const action = prepare();
      await show(top, form(FIELDS, `toolautosubmit method="post" action="${action.url}"`));
      await top.leave((page) => page.begin("t", undefined, { a: "agent" }));
      return (await action.loaded()).requests;
    },
  }),
  documented({
    name: "waits-for-person",
    title: "Without toolautosubmit, the form is submitted only by the person, with their edits.",
    cite,
    needs: ["/declarative/respond-with"],
    expected: ["a=person"],
    async run({ top }) {
      await awaitPerson(top);
      await top.run(() => {
        for (const field of document.querySelectorAll("input")) field.value = "person";
      });
      return sendAndRead(top);
    },
  }),
  documented({
    name: "focuses-submit-button",
    title: "Without toolautosubmit, a call moves focus to the submit button.",
    cite,
    needs,
    expected: "button",
    async run({ top }) {
      await awaitPerson(top);
      return top.run(() => document.activeElement?.localName);
    },
  }),
  documented({
    name: "agent-invoked",
    title: "agentInvoked is true for an agent's submission, and false for those before and after it.",
    cite: CHROME_GUIDE,
    needs,
    gives: "agentInvoked of each submission",
    expected: [false, true, false],
    async run({ top }) {
      await show(top, form(FIELDS, "toolautosubmit"));
      return top.run(async (page) => {
        const seen: boolean[] = [];
        addEventListener("submit", (event) => {
          event.preventDefault();
          seen.push(event.agentInvoked);
          if (event.agentInvoked) event.respondWith(Promise.resolve({}));
        });
        document.forms[0]?.requestSubmit();
        await page.use("t");
        document.forms[0]?.requestSubmit();
        return seen;
      });
    },
  }),
  observed({
    name: "no-submit-button",
    title: "The outcome of calling a form that has neither toolautosubmit nor a submit button.",
    needs,
    async run({ top }) {
      await show(top, form('<input name="a">'));
      return top.page.use("t");
    },
  }),
  documented({
    name: "autosubmit-without-button",
    title: "A form with toolautosubmit needs no submit button.",
    cite: CHROME_GUIDE,
    needs: ["/declarative/respond-with"],
    expected: [["a=agent"]],
    run: ({ top }) => submit(top, '<input name="a">', { a: "agent" }),
  }),
  observed({
    name: "person-submits-invalid-form",
    title: "The call's outcome when the person tries to submit an invalid form, corrects it and submits.",
    needs,
    async run({ top }) {
      await awaitPerson(top, '<input name="a" pattern="person"><button>Send</button>');
      await top.run(() => {
        document.querySelector("button")?.click();
        for (const field of document.querySelectorAll("input")) field.value = "person";
      });
      return sendAndRead(top);
    },
  }),
  observed({
    name: "submit-method",
    title: "The call's result when the page calls submit(), which fires no event, on the waiting form.",
    needs,
    async run({ top, prepare }) {
      await awaitPerson(top);
      return top.run(
        (page, url) => {
          // Into a frame: a navigation of this document, even one that ends in 204, can cut off the harness.
          document.body.insertAdjacentHTML("beforeend", '<iframe name="sink"></iframe>');
          document.forms[0]?.setAttribute("target", "sink");
          document.forms[0]?.setAttribute("action", url);
          document.forms[0]?.submit();
          return page.result(page.pending.then((result) => ({ result })));
        },
        prepare({ status: 204 }).url,
      );
    },
  }),
  observed({
    name: "second-call",
    title: "The outcomes of two calls to one waiting form, after the person submits it.",
    needs,
    async run({ top }) {
      await awaitPerson(top);
      return top.run(async (page) => {
        const call = page.result(page.call("t", { a: "second" }));
        await page.until(() => document.querySelector("input")?.value === "second");
        await page.flush();
        document.querySelector("button")?.click();
        const second = await call;
        return {
          first: await Promise.race([page.result(page.pending), page.flush().then(() => "pending")]),
          second,
        };
      });
    },
  }),
];
