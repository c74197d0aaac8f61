import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, BIKE, FAULT, newRequest, press, reviewButton, ticketsOf, TO_REVIEW } from "./desk.ts";

const stepTools = async (agent) =>
  (await agent.names()).filter((name) => !/^open_page|read_help|go_to_step|discard/.test(name));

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
        week: "2099-W11",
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
  await expect(page.locator(":focus")).toContainText(`Your reference is ${reference}`);

  const [ticket] = await ticketsOf(email);
  expect(ticket).toMatchObject({ reference, team: "warranty" });
  expect(ticket.thread[0].split("\n")).toEqual([
    "Model: Timberline Gravel",
    "Serial number: LS204817",
    "Date of purchase: April 12, 2025",
    "Last service: September 2025",
    "Miles ridden: 1,200",
    "Frame color: Dark green (#2f5d50)",
    "Parts affected: Frame, Fork",
    "Description of the fault: A weld has cracked.",
    "Still rideable: No",
    "Urgency: 5 of 5",
    "First noticed: October 3, 2025 at 8:15 AM",
    "Used for: Commuting, Carrying cargo",
    "Link to a video: https://example.com/crack",
    "Handover: Collect it in Portland",
    "Preferred week: Week of March 9, 2099",
    "Phone number: (503) 555-0142",
    "Call after: 2:30 PM, Portland time",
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
  expect(skipped).toMatchObject({ code: "conflict", hint: expect.stringContaining('"bike"') });
  await expect(page.getByRole("complementary").getByRole("alert")).toContainText(
    "Finish the step “The bike or part” first. Model is required.",
  );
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
  await agent.sequence(...TO_REVIEW);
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

test("a claim for an accessory needs no serial number", async ({ page, agent }) => {
  await page.goto("/warranty");
  await agent.sequence(
    {
      name: "warranty_describe_bike",
      input: { model: "Brass bell", orderNumber: "1042", purchasedOn: "2025-04-12" },
    },
    { name: "warranty_describe_fault", input: { parts: ["other"], fault: "The spring broke." } },
    { name: "warranty_arrange_handover", input: { handover: "ship" } },
  );
  const { name, email } = newRequest();
  const { reference } = await approved(page, agent, "submit_warranty_claim", {
    name,
    email,
    firstOwner: true,
  });
  expect(await ticketsOf(email)).toMatchObject([
    { order_number: "1042", thread: [expect.stringMatching(/^Model: Brass bell\nOrder number: 1042\n/)] },
  ]);
  await expect(page.getByRole("link", { name: "follow the ticket" })).toHaveAttribute(
    "href",
    new RegExp(reference),
  );
});

test("a date before the purchase, or a week in the past, is refused at its field", async ({
  page,
  agent,
}) => {
  await page.goto("/warranty");
  for (const [index, [name, label, bad, good, why]] of [
    ["lastServiced", "Last service", "2025-03", "2025-04", "before the purchase, on April 12, 2025"],
    ["noticedAt", "First noticed", "2025-04-11T09:00", "2025-04-12T09:00", "before the purchase"],
    ["week", "Preferred week", "2025-W20", "2099-W20", "in the past"],
  ].entries()) {
    const { name: tool, input } = TO_REVIEW[index];
    expect(Object.keys((await agent.call(tool, { ...input, [name]: bad })).fields)).toEqual([name]);
    await expect(page.getByLabel(label)).toHaveAccessibleDescription(
      new RegExp(`^${label} must not be ${why}`),
    );
    expect(await agent.call(tool, { [name]: good })).toMatchObject({ ok: true });
  }
});

test("what the browser cannot read is a field error, whichever way the step is left @once", async ({
  page,
  agent,
}) => {
  await page.goto("/warranty");
  await agent.sequence(...TO_REVIEW, { name: "warranty_go_to_step", input: { step: "bike" } });
  for (const [label, keys, fixed, why] of [
    ["Miles ridden", "1000-2000", "1500", "must be one number"],
    ["First noticed", "10032025", "2025-10-03T08:15", "is incomplete"],
    ["Call after", "0230", "14:30", "is incomplete"],
  ]) {
    const field = page.getByLabel(label);
    await field.pressSequentially(keys);
    await press(page, label === "Call after" ? "Back" : "Next");
    await expect(field).toHaveAccessibleDescription(new RegExp(`^${label} ${why}`));
    await press(page, "Go");
    await expect(page.getByText(`Correct or clear “${label}” first.`)).toBeVisible();
    await field.fill(fixed);
    await press(page, "Next");
  }
  await expect(page.locator("dl")).toContainText(/1,500.*October 3, 2025 at 8:15\sAM.*2:30\sPM/);
});

test("on a phone, the next step opens at its first field @once", async ({ page, agent }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto("/warranty");
  await agent.waitFor("warranty_describe_bike");
  await page.getByLabel("Model").fill(BIKE.model);
  await page.getByLabel("Date of purchase").fill(BIKE.purchasedOn);
  await press(page, "Next");
  await expect(page.getByText("Parts affected")).toBeInViewport();
});
