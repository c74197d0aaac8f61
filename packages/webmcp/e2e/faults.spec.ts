import { dialogButton, expect } from "@webmcp-reference/testing";
import { test } from "./fixture.ts";

test("a schema that cannot be advertised costs its tool alone, with one error", async ({
  bench,
  agent,
  problems,
}) => {
  await bench.evaluate(() => {
    const [map, day] = [
      tool("map", ok, { m: z.map(z.string(), z.int()) }),
      tool("day", ({ when }) => ok({ day: when.getUTCDate() }), { when: z.coerce.date() }),
    ];
    mount(() => {
      useTool(map);
      useTool(day);
      return "Mounted";
    });
  });
  expect(await agent.call("day", { when: "2027-03-15" })).toEqual({ ok: true, day: 15 });
  expect(await agent.names()).toEqual(["day"]);
  await expect(bench.getByText("Mounted")).toBeVisible();
  expect(problems.list()).toEqual([expect.stringMatching(/tool map could not be registered.*Map cannot be/)]);
  problems.allow(/tool map/);
});

test("a result that is not plain JSON still arrives as JSON", async ({ bench, agent }) => {
  await bench.evaluate(() => {
    for (const [name, value] of Object.entries({
      nothing: undefined,
      symbol: Symbol(),
      big: ok({ n: 1n }),
    })) {
      void offerTool(tool(name, () => value));
    }
  });
  await agent.waitFor("nothing", "symbol", "big");
  expect(await agent.sequence({ name: "nothing" }, { name: "symbol" }, { name: "big" })).toEqual([
    { ok: true },
    { ok: true },
    { ok: true, n: "1" },
  ]);
});

test("an update that throws or rejects settles the call with a failure", async ({
  bench,
  agent,
  problems,
}) => {
  problems.allow(/threw.*no route/);
  await bench.evaluate(() => {
    const fault = () => {
      throw new Error("no route");
    };
    const tools = [
      tool("throws", (_input, { show }) => show(fault)),
      tool("rejects", (_input, { show }) => show(async () => fault())),
    ];
    mount(() => {
      useTool(tools[0]);
      useTool(tools[1]);
    });
  });
  for (const name of ["throws", "rejects"])
    expect(await agent.call(name)).toMatchObject({ code: "unavailable" });
});

test("a submit input keeps its label after a success, and an unticked box is false", async ({
  bench,
  agent,
}) => {
  await bench.evaluate(() => {
    const input = z.object({ note: z.string(), news: z.boolean() });
    const form = defineFormTool({
      name: "note",
      title: "Note",
      description: "Notes.",
      autosubmit: true,
      input,
    });
    const echo = (_previous, data) => handleForm(form, data, async (checked) => ok(checked));
    mount(() =>
      h(
        "form",
        useToolForm(form, echo).formProps,
        h("input", controlProps(form, "note")),
        h("input", { type: "checkbox", ...controlProps(form, "news") }),
        h("input", { type: "submit", value: "Send", ...controlProps(form, "send") }),
      ),
    );
  });
  expect(await agent.call("note", { note: "Hi" })).toEqual({ ok: true, note: "Hi", news: false });
  expect((await agent.tools())[0].inputSchema.required).toEqual(["note"]);
  await expect(bench.getByRole("textbox")).toHaveValue("");
  await expect(bench.locator("[type=submit]")).toHaveValue("Send");
});

test("a button shows that its tool is pending, and a failure but not a decline @once", async ({ bench }) => {
  await bench.evaluate(() => {
    const buy = tool("buy", async (_input, { confirm }) => {
      const approval = await confirm({ title: "Buy?", rows: [], approveLabel: "Yes" });
      return approval.ok ? fail("conflict", "Sold out.") : approval;
    });
    function Buy() {
      const { run, isPending, failure } = useToolButton(buy);
      return h(
        "button",
        { id: "buy", onClick: () => run() },
        isPending ? "Pending" : (failure?.error ?? "Ready"),
      );
    }
    mount(() => {
      const [isShown, setShown] = React.useState(true);
      window.setShown = setShown;
      return isShown && h(Buy);
    });
  });
  const button = bench.locator("#buy");
  for (const [answer, text] of [
    ["approve", "Sold out."],
    ["decline", "Ready"],
  ]) {
    await button.click();
    await expect(button).toHaveText("Pending");
    await dialogButton(bench, answer).click();
    await expect(button).toHaveText(text);
  }
  await button.click();
  await expect(bench.locator("dialog")).toBeVisible();
  await bench.evaluate(() => setShown(false));
  await expect(bench.locator("dialog")).toHaveCount(0);
});
