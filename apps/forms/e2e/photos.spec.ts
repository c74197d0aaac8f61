import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { fillContact, newRequest, photosOf, picture, press, ticketsOf, TO_REVIEW } from "./desk.ts";
import { cookieOf, post } from "./direct-calls.ts";

const attach = (page, file) => page.getByLabel("Photo").setInputFiles(file);

async function send(page) {
  await press(page, "Send claim");
  await page.getByRole("heading", { name: "Claim sent" }).waitFor();
}

test.beforeEach(async ({ page, agent }) => {
  await page.goto("/warranty");
  await agent.sequence(...TO_REVIEW);
});

test("a photo outlasts Back, Next and a reload @once", async ({ page }) => {
  const [request, photo] = [newRequest(), await picture(page)];
  await fillContact(page, request);
  await attach(page, photo);
  await press(page, "Back");
  await press(page, "Next");
  await expect(page.getByText("crack.png is attached")).toBeVisible();
  await page.reload();
  await send(page);
  expect(await photosOf(request.email)).toEqual([photo.buffer]);
});

test("a photo outlasts going to a step, and can be removed", async ({ page, agent }) => {
  const request = newRequest();
  await fillContact(page, request);
  await attach(page, await picture(page));
  await agent.call("warranty_go_to_step", { step: "bike" });
  await agent.call("warranty_go_to_step", { step: "review" });
  await press(page, "Remove the photo");
  await expect(page.getByText("crack.png")).toHaveCount(0);
  await expect(page.locator("#submit_warranty_claim :focus")).toHaveCount(1);
  await send(page);
  expect(await ticketsOf(request.email)).toHaveLength(1);
  expect(await photosOf(request.email)).toEqual([]);
});

test("a claim sent again with another photo loses neither @once", async ({ page }) => {
  const { name, email } = newRequest();
  const reviewed = await page.locator("[name=reviewed]").inputValue();
  const claim = { name, email, firstOwner: "on", reviewed, submission: "one" };
  const [first, second] = [(await picture(page)).buffer, (await picture(page, 9)).buffer];
  for (const bytes of [first, first, second]) {
    const photo = new File([bytes], "photo.png", { type: "image/png" });
    await post("submitClaim", { ...claim, photo }, { cookie: await cookieOf(page) });
  }
  expect(await photosOf(email)).toEqual([first, second]);
});

test("an empty file, or text named .jpg, is refused as not a picture @once", async ({ page }) => {
  const request = newRequest();
  const jpeg = (text) => ({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from(text) });
  await fillContact(page, request);
  await attach(page, jpeg(""));
  await expect(page.getByText("notes.jpg was not attached: it is not a JPEG")).toBeVisible();
  const empty = { ...request, firstOwner: "on", photo: new File([], "notes.jpg", { type: "image/jpeg" }) };
  expect((await post("submitClaim", empty, { cookie: await cookieOf(page) })).error).toMatch(/not a JPEG/);

  await attach(page, jpeg("Only words."));
  await press(page, "Send claim");
  await expect(page.getByLabel("Photo")).toHaveAccessibleDescription(
    /^Photo is not a JPEG, PNG or WebP picture/,
  );
  expect(await ticketsOf(request.email)).toEqual([]);
  await press(page, "Remove this file");
  await send(page);
  expect(await photosOf(request.email)).toEqual([]);
});

test("a photo of 4 MB fits in a post, and a larger post gets a 413 that names the limit @once", async ({
  page,
  problems,
}) => {
  problems.allow(/413/);
  const [request, photo] = [newRequest(), await picture(page)];
  await fillContact(page, request);
  // With no event, the page's own check of the size does not run.
  await page.getByLabel("Photo").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(6_000_000)], "huge.png", { type: "image/png" }));
    input.files = chosen.files;
  });
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await press(page, "Send claim");
  expect((await answered).status()).toBe(413);
  await expect(page.getByText("too large to send: the limit is 4 MB")).toBeVisible();

  await attach(page, { ...photo, buffer: Buffer.concat([photo.buffer], 4_000_000) });
  await send(page);
  expect((await photosOf(request.email)).map(({ length }) => length)).toEqual([4_000_000]);
});
