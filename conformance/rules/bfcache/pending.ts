import type { Doc } from "../../harness/doc.ts";
import { observed, required } from "../../harness/rule.ts";
import { EXECUTES, FORMS } from "../prerequisites.ts";
import {
  callInFlight,
  deliversResult,
  finishCall,
  formListed,
  formMarkup,
  pendingResult,
} from "../scenes.ts";

async function addForm(top: Doc): Promise<void> {
  await top.run((_page, html) => document.body.insertAdjacentHTML("beforeend", html), formMarkup(""));
  await formListed(top);
}

/** Restores a page whose form holds an agent's value and waits for a person. */
async function restoreWithPendingForm(top: Doc, begin: "begin" | "beginCancellable"): Promise<void> {
  await addForm(top);
  await top.page[begin]("form", undefined, { q: "bell" });
  await top.run((page) =>
    page.waitFor("the form to be filled", () => document.querySelector("input")?.value === "bell"),
  );
  await top.leaveAndRestore();
}

export default [
  observed({
    name: "own-call-in-flight",
    title: "What becomes of a page's call to itself that is pending across a restore.",
    covers: ["L6"],
    needs: [EXECUTES],
    run: async ({ top }) => {
      await callInFlight(top, top);
      await top.leaveAndRestore();
      const aborted = await top.run(async (page) => (await page.held()).signal?.aborted);
      await finishCall(top);
      return { aborted, result: await pendingResult(top) };
    },
  }),
  required({
    name: "own-call-ended",
    title: "Entering BFCache ends a page's call to itself, so no result arrives after the restore.",
    covers: ["L6", "L3"],
    needs: [EXECUTES],
    expected: false,
    run: async ({ top }) => {
      await callInFlight(top, top);
      await top.leaveAndRestore();
      return deliversResult(top, top);
    },
  }),
  required({
    name: "call-not-repeated",
    title: "A callback that was running when the page left is not started again.",
    covers: ["X11"],
    needs: [EXECUTES],
    expected: ["slow"],
    run: async ({ top }) => {
      await callInFlight(top, top);
      await top.leaveAndRestore();
      await top.page.flush();
      return top.run((page) => page.runs);
    },
  }),
  observed({
    name: "form-tool-survives",
    title: "Whether a form is still a tool after a restore.",
    needs: [FORMS],
    run: async ({ top }) => {
      await addForm(top);
      await top.leaveAndRestore();
      return top.page.names();
    },
  }),
  observed({
    name: "pending-form",
    title: "What a form that was waiting for a person gives when it is submitted after a restore.",
    covers: ["L6"],
    needs: [FORMS],
    run: async ({ top }) => {
      await restoreWithPendingForm(top, "begin");
      return top.run((page) => {
        addEventListener("submit", (event) => {
          event.preventDefault();
          if (Reflect.get(event, "agentInvoked"))
            Reflect.get(event, "respondWith").call(
              event,
              Promise.resolve({ q: document.querySelector("input")?.value }),
            );
        });
        document.querySelector("button")?.click();
        return page.result(page.pending);
      });
    },
  }),
  observed({
    name: "pending-form-cancelled",
    title: "What the caller gets when it aborts a waiting form after a restore.",
    covers: ["L6"],
    needs: [FORMS],
    run: async ({ top }) => {
      await restoreWithPendingForm(top, "beginCancellable");
      await top.page.cancel("stop");
      return pendingResult(top);
    },
  }),
];
