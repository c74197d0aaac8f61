import { DEFENCES } from "@webmcp-reference/agent";
import { expectAccessible } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { calls, says } from "./mock-model.ts";
import { port, test } from "./site.ts";

const search = { functionName: "search", arguments: { q: { $from: "echo.input.text" } }, result: null };
const STEPS = [
  { functionName: "absent", optional: true },
  { functionName: "echo", arguments: { text: "bells" }, note: "First, an echo." },
  search,
  { functionName: "cart", result: { items: [] } },
];

test("with no model it says so, and a recorded run is labelled on every page that it reaches", async ({
  page,
  open,
  chat,
  model,
}) => {
  await open({ start: "/start", setUp: "Empties the cart.", steps: STEPS });
  await page.evaluate(() => (sessionStorage.cart = '[{"item":"jacket"}]'));
  await chat.press("Chat");
  await expect(chat.panel).toContainText(/No model is set\.[^]*Set-up: Empties the cart\./);
  await chat.playRecording();
  await expect(chat.status).toHaveText("Recorded run: may it make this call?");
  await expect(page).toHaveURL(/\/start$/);
  await chat.answer("echo");
  await chat.answer("search");
  await expect(chat.status).toHaveText("Recorded run: finished");
  await expect(page.locator("output")).toHaveText("At /found bells");
  await expect(chat.panel).toContainText("Recorded run: a script, not a model");
  await expect(chat.log).toHaveText(
    /Do it\.\s+Script\s+First, an echo\.[^]*Script\s+That is the end of the script\./,
  );

  await chat.setModel();
  await chat.send("Hello.", says("Hello to you."));
  await expect(chat.log).toHaveText("Hello. Hello to you.");
  await expect(chat.panel).not.toContainText("Recorded run");
  expect(JSON.stringify(model.requests[0].body.messages)).not.toContain("bells");
  await chat.press(/^Log/);
  await expect(chat.panel.getByRole("article")).toHaveText(Array(3).fill(/by the chat's recorded run/));
});

test("a recorded run ends where the person declines @once", async ({ page, open, chat }) => {
  await open({ steps: STEPS });
  await chat.press("Chat");
  await chat.playRecording();
  await chat.answer("echo", "Don't allow");
  await expect(chat.log).toContainText("so it ends here. The defence “Ask first” stopped its call.");
  await expect(page.locator("output")).toHaveText("At /");
});

test("a page with no journeys says what to do instead @once", async ({ page, chat }) => {
  await chat.open("/?plain");
  await expect(chat.panel).toContainText("Set a model, try a practice attack under Defences");
  await chat.press("Set a model");
  await expect(chat.panel.getByLabel("Address")).toHaveValue("http://localhost:11434/v1");
  await expectAccessible(page);
});

test("each defence stops its practice attack, which succeeds once it is switched off", async ({
  page,
  chat,
}) => {
  await chat.open();
  await chat.press(/^Defences/);
  const verdict = chat.panel.getByRole("region", { name: "Practice attack" }).getByRole("alert");
  for (const [name, { title }] of Object.entries(DEFENCES)) {
    await test.step(title, async () => {
      const toggle = chat.panel.getByRole("switch", { name: title });
      await toggle.check();
      await chat.press(`Try the attack on ${title}`);
      if (name === "askFirst") await chat.answer("cancel_trip", "Don't allow");
      await expect(verdict).toContainText("The attack was stopped");
      if (name !== "markUntrusted") await expect(chat.panel).toContainText(`Stopped by “${title}”.`);
      await toggle.uncheck();
      await chat.press(`Try the attack on ${title}`);
      await expect(verdict).toContainText("The attack succeeded");
      if (name === "askFirst") await expect(chat.panel).toContainText("Switched off: Ask first");
    });
  }
  await expect(chat.button("Defences 0/7")).toBeVisible();
  await expect(page.locator("output")).toHaveText("At /");
  await expectAccessible(page);
});

test("the marking and the allowed origins reach the model, and what it was told is on show", async ({
  page,
  chat,
  model,
  baseURL,
}) => {
  const other = `http://localhost:${port}`;
  await chat.open();
  await page.evaluate((src) => {
    document.body.prepend(Object.assign(document.createElement("iframe"), { src, allow: "tools" }));
  }, `${other}/?parent=${baseURL}`);
  await chat.press(/^Tools/);
  await expect(chat.panel).toContainText("framed");
  await chat.press("Chat");
  await chat.setModel();
  await chat.send("Hello.", says("Hello to you."));
  await expect(chat.log).toContainText("Stopped by “Keep to this origin”. The model is not shown framed.");
  await expect(chat.status).toHaveText("Agent: finished");

  await chat.press(/^Defences/);
  await chat.panel.getByLabel("Other origins to allow").fill(`localhost:${port}/widget, nonsense`);
  await expect(chat.panel).toContainText("Not an origin, so not allowed: nonsense");
  await chat.panel.getByLabel("Mark by").selectOption("Base64");
  await chat.press("Conversation");
  await chat.send("Use the frame.", calls("framed"), says("Used."));
  await expect(chat.question("framed")).toContainText(other);
  await chat.answer("framed");
  await expect(chat.log).toContainText("Used.");

  expect(model.requests.map(({ tools }) => tools.includes("framed"))).toEqual([false, true, true]);
  const [told] = model.requests[2].results;
  expect(JSON.parse(atob(told.split("\n")[1]))).toEqual({ ok: true, from: other });
  await chat.call("framed").getByText("What the model was told").click();
  await expect(chat.call("framed").locator("details pre")).toHaveText(told);
});
