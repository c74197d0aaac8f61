import { launchOptions, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { BIKE, DEMO, fillContact, newRequest, photosOf, picture, press, signIn, ticketsOf } from "./desk.ts";

// These use no tool, so WebMCP is off. With it on, a reload straight after `load` can meet the crash of
// /declarative/changed-as-frame-goes, which only a script can ward off.
test.use({ javaScriptEnabled: false, runtime: "polyfill", launchOptions: launchOptions("polyfill") });

/** Presses the button, then reloads the page that it leads to, which must post nothing. */
async function send(page, name) {
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  const loaded = page.waitForEvent("load");
  await press(page, name);
  expect((await answered).status(), name).toBe(303);
  await loaded;
  expect((await page.reload()).request().method(), name).toBe("GET");
}

test("search, request, reply, close, reopen and check @once", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("searchbox").fill("battery");
  await press(page, "Search");
  await expect(page.getByRole("region", { name: "Search results" })).toContainText("e-bike battery");

  const { name, email, message } = newRequest();
  await page.goto("/");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Email", { exact: true }).fill("ada@nowhere");
  await page.getByLabel("Topic").selectOption("repair");
  await page.getByLabel("Message").fill(message);
  await press(page, "Send request");
  await expect(page.getByText("Email must be an email address")).toBeVisible();
  await page.getByLabel("Email", { exact: true }).fill(email);
  await send(page, "Send request");
  await expect(page.getByText("Keep the reference")).toBeVisible();
  for (const reply of ["Two lines\nof reply.", "Any news?", "Any news?"]) {
    await page.getByRole("textbox", { name: "Reply" }).fill(reply);
    await send(page, "Send reply");
  }
  await send(page, "Close ticket");
  await send(page, "Reopen ticket");
  await expect(page.getByText("Waiting for staff")).toBeVisible();
  expect(await ticketsOf(email)).toMatchObject([
    {
      name,
      topic: "repair",
      status: "open",
      thread: [message, "Two lines\nof reply.", "Any news?", "Any news?"],
    },
  ]);

  await page.getByLabel("Reference").fill(DEMO.reference);
  await page.getByLabel("Email on the ticket").fill(DEMO.email);
  await send(page, "Check status");
  await expect(page.getByRole("article")).toContainText("loose spoke");
  await send(page, "Hide my tickets on this computer");
  await expect(page.getByText("Your ticket and our answers will appear here")).toBeVisible();
});

test("a warranty claim, and the staff's answer to it @once", async ({ page, problems }) => {
  // The refusal of a large post is plain text, for which the browser asks for its default icon.
  problems.allow(/413|favicon\.ico/);
  const { name, email } = newRequest();
  await page.goto("/warranty");
  await page.getByLabel("Model").fill(BIKE.model);
  await page.getByLabel("Serial number").fill(BIKE.serial);
  await page.getByLabel("Date of purchase").fill(BIKE.purchasedOn);
  await press(page, "Next");
  await page.getByLabel("Description of the fault").fill("It creaks.");
  await press(page, "Back");
  await expect(page.getByLabel("Model")).toHaveValue(BIKE.model);
  await press(page, "Next");
  await page.getByRole("checkbox", { name: "Fork" }).check();
  await page.getByRole("radio", { name: "Yes" }).check();
  await press(page, "Next");
  await page.getByRole("combobox", { name: "Handover" }).selectOption("ship");
  await press(page, "Next");
  const photo = await picture(page);
  await page.getByLabel("Photo").setInputFiles(photo);
  await fillContact(page, { name, email: "ada@nowhere" });
  await press(page, "Send claim");
  await expect(page.getByText("crack.png is attached")).toBeVisible();
  await page.getByLabel("Email").fill(email);
  await send(page, "The handover");
  await send(page, "Next");
  await page.getByLabel("Photo").setInputFiles({ ...photo, buffer: Buffer.alloc(6_000_000) });
  const refused = page.waitForResponse((response) => response.request().method() === "POST");
  await press(page, "Send claim");
  expect((await refused).status()).toBe(413);
  await expect(page.getByText("the limit is 4 MB")).toBeVisible();
  await page.goto("/warranty");
  await send(page, "Send claim");
  expect(await photosOf(email)).toEqual([photo.buffer]);
  await expect(page.getByRole("heading", { name: "Claim sent" })).toBeVisible();
  const [{ reference }] = await ticketsOf(email);

  await signIn(page);
  await page.getByLabel("Team").selectOption("warranty");
  await press(page, "Filter");
  await expect(page).toHaveURL(/team=warranty/);
  await page.getByRole("link", { name: reference }).click();
  await page.getByRole("textbox", { name: "Answer" }).fill("A label is on its way.");
  await send(page, "Send answer");
  await expect(page).toHaveURL(/team=warranty/);
  await expect(page.getByRole("article")).toContainText("A label is on its way.");
  expect(await ticketsOf(email)).toMatchObject([
    { status: "answered", thread: [expect.stringContaining("It creaks."), "A label is on its way."] },
  ]);
  await send(page, "Sign out");
  await expect(page.getByLabel("Password")).toBeVisible();
});
