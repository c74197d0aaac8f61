import type { Doc } from "../../harness/doc.ts";
import { documented, observed, type Scene } from "../../harness/rule.ts";
import { FORMS, FRAMES } from "../prerequisites.ts";
import { formListed, formMarkup, jsonLd } from "../scenes.ts";
import { CHROME_IMPERATIVE_GUIDE, FORMS_EXPLAINER } from "../sources.ts";
import type { DocumentOptions } from "../../harness/host.ts";

interface Submission {
  destination?: DocumentOptions;
  attributes?: string;
  /** Markup after the form. */
  extra?: string;
}

const cite = `${CHROME_IMPERATIVE_GUIDE}#execute_tool`;
const RECEIPT = jsonLd('{"order":1}');

async function callForm(caller: Doc): Promise<unknown> {
  await formListed(caller);
  // In an array, so that null and the text "null" stay apart.
  return caller.run((page) => page.result(page.call("form", { q: "bell" }).then((result) => [result])));
}

/** The top page calls an autosubmitting form in its frame. */
async function submitInFrame(
  { top, prepare }: Scene,
  { destination, attributes = "", extra = "" }: Submission,
): Promise<unknown> {
  const { url } = prepare({ html: RECEIPT, ...destination });
  await top.embed({ html: formMarkup(`toolautosubmit action="${url}" ${attributes}`) + extra });
  return callForm(top);
}

/** A page calls its own form. The response is held back, so that the page lives to see the result. */
async function submitInPage(
  { top, prepare }: Scene,
  { attributes = "", extra = "" }: Submission,
): Promise<unknown> {
  const { url } = prepare({ held: true });
  return callForm(
    await top.navigate({ html: formMarkup(`toolautosubmit action="${url}" ${attributes}`) + extra }),
  );
}

const onSubmit = (body: string): string =>
  `<script>document.forms[0].onsubmit = (event) => { event.preventDefault(); ${body} };</script>`;
const needs = [FORMS, FRAMES];

export default [
  documented({
    name: "form-gives-null",
    title: "A form that navigates its own page resolves the call with null.",
    cite,
    needs: [FORMS],
    expected: [null],
    run: (scene) => submitInPage(scene, {}),
  }),
  documented({
    name: "form-in-frame-gives-null",
    title:
      "A form that navigates its frame resolves the parent's call with null, not with the next page's JSON-LD.",
    cite,
    needs,
    expected: [null],
    run: (scene) => submitInFrame(scene, {}),
  }),
  documented({
    name: "form-post-redirect",
    title: "A form that posts and is redirected gives null.",
    cite,
    needs,
    expected: [null],
    run: (scene) =>
      submitInFrame(scene, {
        attributes: 'method="post"',
        destination: { status: 303, headers: { Location: scene.prepare({ html: RECEIPT }).url } },
      }),
  }),
  documented({
    name: "form-server-error",
    title: "A form that lands on an error page gives null.",
    cite,
    needs,
    expected: [null],
    run: (scene) => submitInFrame(scene, { attributes: 'method="post"', destination: { status: 500 } }),
  }),
  documented({
    name: "form-malformed-json-ld",
    title: "A form that lands on malformed JSON-LD gives null.",
    cite,
    needs,
    expected: [null],
    run: (scene) => submitInFrame(scene, { destination: { html: jsonLd("{") } }),
  }),
  documented({
    name: "form-cross-site",
    title: "A form that navigates to another site gives null.",
    cite,
    needs,
    expected: [null],
    run: (scene) => submitInFrame(scene, { destination: { origin: scene.origins.crossSite } }),
  }),
  documented({
    name: "form-targets-frame",
    title: "A form that targets an iframe gives null.",
    cite,
    needs: [FORMS],
    expected: [null],
    run: (scene) =>
      submitInPage(scene, { attributes: 'target="sink"', extra: '<iframe name="sink"></iframe>' }),
  }),
  observed({
    name: "form-no-content",
    title: "What a form gives when the server answers 204.",
    needs,
    run: (scene) => submitInFrame(scene, { destination: { status: 204 } }),
  }),
  observed({
    name: "form-new-window",
    title: "What a form gives when it opens a new window.",
    needs,
    run: (scene) =>
      submitInFrame(scene, {
        attributes: 'target="_blank" rel="opener"',
        destination: { html: "<script>close()</script>" },
      }),
  }),
  observed({
    name: "form-resubmitted-by-script",
    title: "What a form gives when its handler cancels the event and calls submit().",
    needs,
    run: (scene) => submitInFrame(scene, { extra: onSubmit("event.target.submit();") }),
  }),
  observed({
    name: "form-responds-and-navigates",
    title: "What a form gives when its handler responds and then sets the location.",
    needs,
    run: (scene) =>
      submitInFrame(scene, {
        destination: { held: true },
        extra: onSubmit(
          "event.respondWith(Promise.resolve({ ok: true })); location.href = event.target.action;",
        ),
      }),
  }),
  documented({
    name: "form-sends-values",
    title: "The navigation of an autosubmitted form carries the agent's values.",
    cite: `${FORMS_EXPLAINER}#form-attributes`,
    needs: [FORMS],
    expected: [{ method: "POST", query: "", body: "q=bell" }],
    run: async ({ top, prepare }) => {
      const action = prepare({ held: true });
      await callForm(
        await top.navigate({ html: formMarkup(`toolautosubmit method="post" action="${action.url}"`) }),
      );
      await action.requested();
      return action.requests;
    },
  }),
];
