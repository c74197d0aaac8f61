import type { PageFunction } from "../../harness/doc.ts";
import { documented, observed, type Scene } from "../../harness/rule.ts";
import { FORMS_EXPLAINER } from "../sources.ts";
import { CHROME_GUIDE, FIELDS, form, needs, show } from "./form.ts";

/** Runs `action` beside a form named "t" that submits itself. */
function withForm(action: PageFunction<undefined, unknown>): (scene: Scene) => Promise<unknown> {
  return async ({ top }) => {
    await show(top, form(FIELDS, "toolautosubmit"));
    return top.run(action);
  };
}

export default [
  documented({
    name: "respond-with",
    title: "The call waits for the promise given to respondWith, and gets its value serialized.",
    cite: CHROME_GUIDE,
    needs,
    gives: "the call's result",
    expected: { found: [1, 2] },
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(page.flush().then(() => ({ found: [1, 2] })));
      });
      return page.use("t");
    }),
  }),
  observed({
    name: "respond-with-before-prevent-default",
    title: "What respondWith does when the page has not called preventDefault first, as it must.",
    cite: `${FORMS_EXPLAINER}#events`,
    needs,
    run: withForm(async (page) => {
      addEventListener("submit", (event) => {
        page.notes.early = page.outcome(() => event.respondWith(Promise.resolve("early")));
        event.preventDefault();
      });
      await page.use("t");
      return page.notes.early;
    }),
  }),
  observed({
    name: "respond-with-timing",
    title: "Whether respondWith works a microtask after the listener, and a task after it.",
    needs,
    run: withForm(async (page) => {
      const attempts: Promise<unknown>[] = [];
      addEventListener("submit", (event) => {
        event.preventDefault();
        for (const wait of [Promise.resolve(), page.tick()]) {
          attempts.push(page.outcome(wait.then(() => event.respondWith(Promise.resolve("late")))));
        }
      });
      await page.use("t");
      return Promise.all(attempts);
    }),
  }),
  observed({
    name: "respond-with-for-person",
    title: "What respondWith does in a submission that no agent asked for.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        page.notes.outcome = page.outcome(() => event.respondWith(Promise.resolve("unasked")));
      });
      document.forms[0]?.requestSubmit();
      return page.notes.outcome;
    }),
  }),
  observed({
    name: "respond-with-twice",
    title: "The result when respondWith is called twice.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        for (const value of ["first", "second"]) event.respondWith(Promise.resolve(value));
      });
      return page.use("t");
    }),
  }),
  observed({
    name: "respond-with-plain-values",
    title: "The raw results when respondWith is given a string, an empty string, null and undefined.",
    needs,
    run: withForm(async (page) => {
      const values = ["hi", "", null, undefined];
      const results: unknown[] = [];
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(values[results.length]);
      });
      while (results.length < values.length)
        results.push(await page.call("t").catch((error: Error) => `rejected: ${error.name}`));
      return results;
    }),
  }),
  observed({
    name: "respond-with-rejection",
    title: "The outcome when the promise given to respondWith rejects.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(Promise.reject(new RangeError("The page's own error")));
      });
      return page.use("t");
    }),
  }),
  observed({
    name: "prevented-without-response",
    title: "The outcome of preventDefault without respondWith.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => event.preventDefault());
      return page.use("t");
    }),
  }),
  documented({
    name: "reset-after-respond-with",
    title: "A reset cancels a call whose response is still pending.",
    cite: `${FORMS_EXPLAINER}#changes-to-form-reset`,
    needs: ["/declarative/respond-with"],
    gives: "the outcome of the call",
    expected: "rejected",
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        const reset = page.tick().then(() => document.forms[0]?.reset());
        event.respondWith(reset.then(() => page.flush()).then(() => "too late"));
      });
      return page.fate(page.call("t"));
    }),
  }),
  observed({
    name: "removed-while-responding",
    title: "The outcome when the submit listener responds and removes its form.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(page.flush().then(() => "answer"));
        document.forms[0]?.remove();
      });
      return page.use("t");
    }),
  }),
  observed({
    name: "respond-with-symbol",
    title: "The outcome when the promise given to respondWith resolves to a Symbol.",
    needs,
    run: withForm((page) => {
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(Promise.resolve(Symbol()));
      });
      return page.use("t");
    }),
  }),
  observed({
    name: "respond-with-unserializable",
    title: "The outcomes when respondWith is given a BigInt, a function and a circular object.",
    needs,
    run: withForm(async (page) => {
      const circular: Record<string, unknown> = {};
      const values = [1n, () => 1, Object.assign(circular, { circular })];
      const outcomes: unknown[] = [];
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(Promise.resolve(values[outcomes.length]));
      });
      while (outcomes.length < values.length) outcomes.push(await page.outcome(page.call("t")));
      return outcomes;
    }),
  }),
];
