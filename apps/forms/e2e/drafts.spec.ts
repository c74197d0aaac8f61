import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, BIKE, DEMO, newRequest, picture, press, signIn, sql, TO_REVIEW } from "./desk.ts";

async function follow(page, name, heading) {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();
  await page.getByRole("heading", { level: 1, name: heading }).waitFor();
}
const awayAndBack = async (page) => {
  await follow(page, "Help", "Help articles");
  await page.goBack();
};

test("an edit to an earlier step is saved by going to a step, by hand or by tool", async ({
  page,
  agent,
}) => {
  await page.goto("/warranty");
  await agent.sequence(...TO_REVIEW, { name: "warranty_go_to_step", input: { step: "bike" } });
  await page.getByLabel("Model").fill("Skyline Road");
  await page.getByRole("combobox", { name: "Go to a step" }).selectOption("fault");
  await press(page, "Go");
  await page.getByLabel("Description of the fault").fill("Two welds.");
  await agent.call("warranty_go_to_step", { step: "review" });
  await page.reload();
  await expect(page.locator("dl")).toContainText(/Skyline Road.*Two welds/);
});

test("a claim can be discarded, with what was saved and what was only typed", async ({ page, agent }) => {
  const model = newRequest().email;
  const saved = () => sql("select 1 from claim_drafts where answers -> 'bike' -> 'model' ? $1", model);
  await page.goto("/warranty");
  await agent.sequence({ name: "warranty_describe_bike", input: { ...BIKE, model } }, ...TO_REVIEW.slice(1));
  await page.getByLabel("Photo").setInputFiles(await picture(page));
  await press(page, "Back");
  await page.getByLabel("Phone number").fill("503-555-0142");
  expect(await saved()).toHaveLength(1);
  expect(await approved(page, agent, "warranty_discard_claim")).toMatchObject({ ok: true, step: "bike" });
  expect(await saved()).toEqual([]);
  await expect(page.getByLabel("Model")).toHaveValue("");

  await page.getByLabel("Miles ridden").fill("12");
  await page.getByText("Changed your mind?").click();
  await press(page, "Discard this claim");
  await expect(page.getByLabel("Miles ridden")).toHaveValue("");
  await agent.sequence(...TO_REVIEW);
  await expect(page.locator("#submit_warranty_claim")).not.toContainText(/555|crack\.png|Miles/);
});

test("half an answer is there after another ticket, and gone once it is sent @once", async ({
  page,
  agent,
}) => {
  const answer = page.getByRole("textbox", { name: "Answer" });
  const open = async (name) => {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("article")).toContainText(name);
  };
  await signIn(page);
  await agent.waitFor("open_ticket");
  await open("Ada Okafor");
  await answer.fill("Half an");
  await open("Priya Raman");
  await expect(answer).toHaveValue("");
  await open("Ada Okafor");
  await expect(answer).toHaveValue("Half an");
  await press(page, "Send answer");
  await expect(page.getByRole("article")).toContainText("Half an");
  await open("Priya Raman");
  await open("Ada Okafor");
  await expect(answer).toHaveValue("");
});

test("a request, a reply and a step of a claim outlast a look at the help @once", async ({ page, agent }) => {
  const reply = page.getByRole("textbox", { name: "Reply" });
  await page.goto("/");
  await agent.call("check_ticket_status", DEMO);
  await page.getByLabel("Message").fill("Half a request");
  await page.getByLabel("Topic").selectOption("advice");
  await reply.fill("Half a reply");
  await press(page, "Close ticket");
  await press(page, "Reopen ticket");
  await expect(reply).toHaveValue("Half a reply");
  await awayAndBack(page);
  await expect(page.getByLabel("Message")).toHaveValue("Half a request");
  await expect(page.getByText("Goes to the Shop floor team.")).toBeVisible();
  await expect(reply).toHaveValue("Half a reply");

  await follow(page, "Warranty", "Make a warranty claim");
  await page.getByLabel("Model").fill("Half a model");
  await awayAndBack(page);
  await expect(page.getByLabel("Model")).toHaveValue("Half a model");
});
