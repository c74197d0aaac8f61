import { expect, test } from "@webmcp-reference/site-checks";
import { approved, BIKE, FAULT, newRequest, reviewButton, sql, ticketsOf } from "./desk.ts";
import { cookieOf, post } from "./direct-calls.ts";

const stepTools = async (agent) =>
  (await agent.names()).filter((name) => !/^open_page|go_to_step/.test(name));
const throughToReview = [
  { name: "warranty_describe_bike", input: BIKE },
  { name: "warranty_describe_fault", input: FAULT },
  { name: "warranty_arrange_handover", input: { handover: "bring" } },
];

test("an agent fills every kind of control, and the person adds a photo", async ({
  page,
  agent,
  request,
}) => {
  await page.goto("/");
  const replies = await agent.sequence(
    { name: "open_page", input: { page: "warranty" } },
    {
      name: "warranty_describe_bike",
      input: { ...BIKE, serial: "ls 204817", lastServiced: "2025-09", miles: "1200", frameColor: "#2f5d50" },
    },
    {
      name: "warranty_describe_fault",
      input: {
        ...FAULT,
        parts: ["frame", "fork"],
        urgency: 5,
        noticedAt: "2025-10-03T08:15",
        uses: ["commuting", "cargo"],
        videoUrl: "https://example.com/crack",
      },
    },
    {
      name: "warranty_arrange_handover",
      input: {
        handover: "collect",
        week: "2027-W11",
        phone: "(503) 555-0142",
        callAfter: "14:30",
        loanBike: true,
      },
    },
  );
  expect(replies.map(({ ok, step }) => [ok, step])).toEqual([
    [true, undefined],
    [true, "fault"],
    [true, "handover"],
    [true, "review"],
  ]);
  expect(await stepTools(agent)).toEqual(["submit_warranty_claim"]);

  const { name, email } = newRequest();
  const call = await agent.start("submit_warranty_claim", { name, email, firstOwner: true });
  await expect(page.locator("[data-agent-filled=firstOwner] input")).toBeChecked();
  await page
    .getByLabel("Photo")
    .setInputFiles({ name: "huge.png", mimeType: "image/png", buffer: Buffer.alloc(4_000_001) });
  await expect(page.getByText("huge.png was not attached")).toBeVisible();
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  await page.getByLabel("Photo").setInputFiles({ name: "crack.png", mimeType: "image/png", buffer: picture });
  await reviewButton(page, "approve").click();
  const { reference } = await call.result;
  expect(await stepTools(agent)).toEqual([]);

  const [ticket] = await ticketsOf(email);
  expect(ticket).toMatchObject({ reference, team: "warranty" });
  expect(ticket.thread[0].split("\n")).toEqual([
    "Model: Timberline Gravel",
    "Serial number: LS204817",
    "Date of purchase: 2025-04-12",
    "Last service: 2025-09",
    "Miles ridden: 1200",
    "Frame color: #2f5d50",
    "Parts affected: Frame, Fork",
    "Description of the fault: A weld has cracked.",
    "Still rideable: No",
    "Urgency: 5",
    "First noticed: 2025-10-03T08:15",
    "Used for: Commuting, Carrying cargo",
    "Link to a video: https://example.com/crack",
    "Handover: Collect it in Portland",
    "Preferred week: 2027-W11",
    "Phone number: (503) 555-0142",
    "Call after: 14:30",
    "Loan bike: Yes",
  ]);
  expect(await (await page.request.get(`/tickets/${reference}/photo`)).body()).toEqual(picture);
  expect((await request.get(`/tickets/${reference}/photo`)).status(), "for a stranger").toBe(404);

  expect(await agent.call("warranty_go_to_step", { step: "bike" })).toMatchObject({ ok: true });
  await expect(page.getByLabel("Model")).toHaveValue("");
});

test("a step refuses bad answers, and Back keeps even a half-finished one", async ({ page, agent }) => {
  await page.goto("/warranty");
  const [skipped, old, , link] = await agent.sequence(
    { name: "warranty_go_to_step", input: { step: "review" } },
    { name: "warranty_describe_bike", input: { ...BIKE, purchasedOn: "1999-01-01", miles: -5 } },
    { name: "warranty_describe_bike", input: { ...BIKE, miles: 0 } },
    { name: "warranty_describe_fault", input: { ...FAULT, videoUrl: " JaVaScRiPt:alert(1)" } },
  );
  expect(skipped).toMatchObject({ code: "conflict", error: expect.stringContaining('"bike"') });
  expect(Object.keys(old.fields)).toEqual(["purchasedOn", "miles"]);
  expect(Object.keys(link.fields)).toEqual(["videoUrl"]);

  await page.getByRole("button", { name: "Back" }).click();
  await expect(page.getByLabel("Serial number")).toHaveValue(BIKE.serial);
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Model")).toBeFocused();
  await page.reload();
  expect(await agent.call("warranty_go_to_step", { step: "handover" })).toMatchObject({ code: "conflict" });
  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.getByLabel("Description of the fault")).toHaveValue(FAULT.fault);
  await expect(page.getByRole("checkbox", { name: "Frame" })).toBeChecked();
});

test("the focus reaches a step as it appears, before any key can be pressed", async ({ page, agent }) => {
  await page.goto("/warranty");
  await agent.call("warranty_describe_bike", BIKE);
  const watch = await page.locator("#warranty_describe_fault").evaluateHandle((form) => ({
    focusedForm: new Promise((resolve) => {
      const report = () => resolve(document.activeElement.closest("form")?.id);
      new MutationObserver(report).observe(form, { attributeFilter: ["hidden"] });
    }),
  }));
  await page.getByRole("button", { name: "Back" }).click();
  expect(await watch.evaluate(({ focusedForm }) => focusedForm)).toBe("warranty_describe_bike");
});

test("a claim that changed since it was shown is not sent @once", async ({ page, agent, context }) => {
  await page.goto("/warranty");
  await agent.sequence(...throughToReview);
  const other = await context.newPage();
  await other.goto("/warranty");
  await other.getByRole("button", { name: "Back" }).click();
  await other.getByRole("checkbox", { name: "Lend me a bike" }).check();
  await other.getByRole("button", { name: "Next" }).click();
  await other.getByRole("button", { name: "Send claim" }).waitFor();
  await other.close();

  const { name, email } = newRequest();
  expect(
    await approved(page, agent, "submit_warranty_claim", { name, email, firstOwner: true }),
  ).toMatchObject({ code: "conflict" });
  expect(await ticketsOf(email)).toEqual([]);
});

test("a claim sent again with another photo loses neither @once", async ({ page, agent }) => {
  await page.goto("/warranty");
  await agent.sequence(...throughToReview);
  const { name, email } = newRequest();
  const reviewed = await page.locator("[name=reviewed]").inputValue();
  const cookie = await cookieOf(page);
  for (const bytes of ["first", "first", "second"]) {
    const photo = new File([bytes], "photo.png", { type: "image/png" });
    await post("submitClaim", { name, email, firstOwner: "on", reviewed, photo }, { cookie });
  }
  const stored =
    "select encode(bytes, 'escape') as text from photos join tickets using (reference) where email = $1 order by 1";
  expect(await sql(stored, email)).toEqual([{ text: "first" }, { text: "second" }]);
});
