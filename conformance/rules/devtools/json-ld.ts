import { documented, observed, type Scene } from "../../harness/rule.ts";
import { FORMS } from "../prerequisites.ts";
import { formListed, formMarkup, jsonLd } from "../scenes.ts";
import { FORMS_EXPLAINER } from "../sources.ts";
import type { DocumentOptions } from "../../harness/host.ts";

const RECEIPT = jsonLd('{"order":1}');

async function respondedTo({ attachDevtools }: Scene, tool: string): Promise<Record<string, unknown>> {
  const devtools = await attachDevtools();
  await devtools.invoke(tool);
  const { status, output = null } = await devtools.event("toolResponded");
  return { status, output };
}

async function submitForm(
  scene: Scene,
  destination: DocumentOptions,
  attributes = "",
  extra = "",
): Promise<Record<string, unknown>> {
  const { url } = scene.prepare(destination);
  await formListed(
    await scene.top.navigate({ html: formMarkup(`toolautosubmit action="${url}" ${attributes}`) + extra }),
  );
  return respondedTo(scene, "form");
}

async function respondsWithoutUnloading(
  scene: Scene,
  destination: DocumentOptions,
  attributes: string,
): Promise<boolean> {
  const action = scene.prepare(destination);
  const doc = await scene.top.navigate({
    html: formMarkup(`toolautosubmit action="${action.url}" ${attributes}`),
  });
  await formListed(doc);
  await doc.page.register("barrier");
  const devtools = await scene.attachDevtools();
  const id = await devtools.invoke("form");
  await action.requested();
  await doc.page.flush();
  await devtools.invoke("barrier");
  return (await devtools.event("toolResponded")).invocationId === id;
}

async function navigateByScript(scene: Scene, destination: DocumentOptions): Promise<unknown> {
  await scene.top.run(
    (page, url) => page.register("go", { execute: () => new Promise(() => location.assign(url)) }),
    scene.prepare(destination).url,
  );
  return respondedTo(scene, "go");
}

const basics = { uses: "devtools" as const, needs: [FORMS] };
const cite = `${FORMS_EXPLAINER}#getting-the-form-response-to-the-agent`;

export default [
  documented({
    ...basics,
    name: "form-json-ld",
    title: "The response to a form that navigates holds the next page's JSON-LD.",
    cite,
    expected: [{ order: 1 }],
    run: async (scene) => [(await submitForm(scene, { html: RECEIPT })).output].flat(),
  }),
  documented({
    ...basics,
    name: "form-json-ld-after-redirect",
    title: "After a post and a redirect, the response holds the final page's JSON-LD.",
    cite,
    expected: [{ order: 1 }],
    run: async (scene) => {
      const headers = { Location: scene.prepare({ html: RECEIPT }).url };
      return [(await submitForm(scene, { status: 303, headers }, 'method="post"')).output].flat();
    },
  }),
  observed({
    ...basics,
    name: "form-several-blocks",
    title: "The response when the next page is an error page with two JSON-LD blocks.",
    cite,
    run: (scene) => submitForm(scene, { status: 500, html: RECEIPT + jsonLd('{"order":2}') }),
  }),
  observed({
    ...basics,
    name: "form-no-json-ld",
    title: "The response when the next page has only malformed JSON-LD.",
    cite,
    run: (scene) => submitForm(scene, { html: jsonLd("{") }),
  }),
  observed({
    ...basics,
    name: "form-cross-site",
    title: "The response when a form navigates to another site.",
    run: (scene) => submitForm(scene, { origin: scene.origins.crossSite, html: RECEIPT }),
  }),
  observed({
    ...basics,
    name: "script-json-ld",
    title: "The response when a script tool navigates and never settles.",
    run: (scene) => navigateByScript(scene, { html: RECEIPT }),
  }),
  observed({
    ...basics,
    name: "script-cross-site",
    title: "The response when a script tool navigates to another site.",
    run: (scene) => navigateByScript(scene, { origin: scene.origins.crossSite, html: RECEIPT }),
  }),
  observed({
    ...basics,
    name: "form-resubmitted-by-script",
    title: "The response when a form's handler cancels the event and calls submit().",
    run: (scene) => submitForm(scene, { html: RECEIPT }, 'onsubmit="event.preventDefault(); this.submit()"'),
  }),
  observed({
    ...basics,
    name: "form-responds-and-navigates",
    title: "The response when a form's handler responds and then sets the location.",
    run: (scene) =>
      submitForm(
        scene,
        { held: true },
        `onsubmit="event.preventDefault(); event.respondWith('r'); location = this.action"`,
      ),
  }),
  observed({
    ...basics,
    name: "form-targets-frame",
    title: "The response when a form targets an iframe.",
    run: (scene) => submitForm(scene, { html: RECEIPT }, 'target="sink"', '<iframe name="sink"></iframe>'),
  }),
  observed({
    ...basics,
    name: "form-no-content",
    title: "Whether a form that is answered with 204 has a response before a later call has one.",
    run: (scene) => respondsWithoutUnloading(scene, { status: 204 }, ""),
  }),
  observed({
    ...basics,
    name: "form-new-window",
    title: "Whether a form that opens a new window has a response before a later call has one.",
    run: (scene) =>
      respondsWithoutUnloading(
        scene,
        { html: `${RECEIPT}<script>close()</script>` },
        'target="_blank" rel="opener"',
      ),
  }),
  observed({
    ...basics,
    name: "script-returns-first",
    title: "The responses of script tools that call pushState() or set the location, and then return.",
    run: async ({ top, prepare, attachDevtools }) => {
      await top.run(
        async (page, url) => {
          await page.register("push", { execute: () => [history.pushState(null, "", "?next"), "pushed"] });
          await page.register("go", { execute: () => [location.assign(url), "left"] });
        },
        prepare({ held: true }).url,
      );
      const devtools = await attachDevtools();
      await devtools.invoke("push");
      const pushed = await devtools.event("toolResponded");
      await devtools.invoke("go");
      return [pushed.output, (await devtools.event("toolResponded", 1)).output];
    },
  }),
];
