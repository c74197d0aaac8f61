// Forms that are refused, moved between documents or kept from running script.
import { observed, required } from "../../harness/rule.ts";
import { form, listed, needs, show } from "./form.ts";

export default [
  ...(
    [
      ["removed", "Removing", "remove"],
      ["renamed", "Renaming", "rename"],
    ] as const
  ).map(([name, subject, change]) =>
    required({
      name: `refused-form-${name}`,
      title: `${subject} a form whose toolname a script's tool already had leaves that tool.`,
      covers: ["U1"],
      gives: "the descriptions of the tools with that name",
      expected: ["A test tool"],
      run: ({ top }) =>
        top.run(
          async (page, { html, change }) => {
            await page.register("t");
            document.body.insertAdjacentHTML("afterbegin", html);
            await page.flush();
            if (change === "remove") document.forms[0]?.remove();
            else document.forms[0]?.setAttribute("toolname", "u");
            await page.flush();
            const tools = await page.context.getTools();
            return tools.filter(({ name }) => name === "t").map(({ description }) => description);
          },
          { html: form(), change },
        ),
    }),
  ),
  observed({
    name: "second-form-removed",
    title: "What is listed once the second of two forms with one name is removed.",
    needs,
    async run({ top }) {
      await show(top, form() + form());
      await top.run(() => document.forms[1]?.remove());
      return listed(top);
    },
  }),
  ...(
    [
      ["live", false],
      ["removed", true],
    ] as const
  ).map(([kind, removesFrame]) =>
    observed({
      name: `adopted-from-${kind}-frame`,
      title: `Whether a form that is adopted from a ${kind} frame is listed, and whether it is once it changes.`,
      needs,
      async run({ top }) {
        await show(await top.embed(), form());
        await top.run((page, removesFrame) => {
          const adopted = page.iframe().contentDocument?.forms[0];
          if (removesFrame) page.iframe().remove();
          if (adopted) document.body.prepend(adopted);
        }, removesFrame);
        const adopted = await listed(top);
        await top.run(() => document.forms[0]?.setAttribute("tooldescription", "Changed"));
        return { adopted, changed: await listed(top) };
      },
    }),
  ),
  observed({
    name: "changed-as-frame-goes",
    title: "What is listed once a form has changed and its frame was removed, in one task.",
    needs,
    async run({ top }) {
      await show(await top.embed(), form());
      await top.run((page) => {
        page.iframe().contentDocument?.forms[0]?.setAttribute("tooldescription", "Changed");
        page.iframe().remove();
      });
      return listed(top);
    },
  }),
  observed({
    name: "sandbox-without-scripts",
    title: "Whether a form is listed from a same-origin sandbox that allows forms and no scripts.",
    needs,
    async run({ top }) {
      await top.run(async (_page, srcdoc) => {
        const frame = document.createElement("iframe");
        frame.setAttribute("sandbox", "allow-same-origin allow-forms");
        await new Promise((onload) => document.body.append(Object.assign(frame, { srcdoc, onload })));
      }, form());
      return listed(top);
    },
  }),
];
