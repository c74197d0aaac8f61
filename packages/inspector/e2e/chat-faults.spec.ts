import { expect } from "@webmcp-reference/testing";
import { KEY } from "./chatter.ts";
import { calls, says, startMockModel } from "./mock-model.ts";
import { test } from "./site.ts";

const REQUEST = "What is in my cart?";
const thrice = (reply) => [reply, reply, reply];

async function expectFaultThenRecovery({ chat, model }, message, mend = async () => {}) {
  await expect(chat.panel.getByRole("alert")).toContainText(message);
  await expect(chat.log).toContainText(REQUEST);
  await mend();
  model.replies.push(says("It is empty."));
  await chat.press("Try again");
  await expect(chat.log).toContainText("It is empty.");
  await expect(chat.panel.getByRole("alert")).toHaveCount(0);
  expect(JSON.stringify(model.requests.at(-1).body)).toContain(REQUEST);
}

for (const [message, replies] of Object.entries({
  "did not accept the key": [{ error: "key" }],
  "3 malformed tool calls in a row": thrice(calls("cart", '{"item": ')),
  "The model is in a loop": thrice(calls("cart")),
})) {
  test(`it ends with “${message}”, and can try again`, async ({ chat, model, problems }) => {
    problems.allow(/401/);
    await chat.open();
    await chat.setModel();
    await chat.send(REQUEST, ...replies);
    await expectFaultThenRecovery({ chat, model }, message);
  });
}

test("an address that is down is named", async ({ chat, model, problems }) => {
  problems.allow(/net::ERR_/);
  await chat.open();
  await chat.setModel();
  await chat.panel
    .page()
    .route(`${model.address}/**`, (route) => route.abort("connectionrefused"), { times: 1 });
  await chat.send(REQUEST);
  await expectFaultThenRecovery({ chat, model }, `http://localhost:${model.port} could not be reached.`);
});

test("an address that the page's policy blocks is told from one that is down", async ({
  chat,
  model,
  problems,
}) => {
  problems.allow(/Content Security Policy/);
  const blocked = `http://127.0.0.1:${model.port}`;
  await chat.open();
  await chat.setModel({ address: blocked });
  await chat.send(REQUEST);
  const message = `Content-Security-Policy blocks ${blocked}, so nothing was sent. Its connect-src must list that origin. Ask the owner.`;
  await expectFaultThenRecovery({ chat, model }, message, () => chat.setModel());
});

test("a request that cannot be sent stays in its box @once", async ({ chat, model }) => {
  await chat.open();
  await chat.send(REQUEST);
  await expect(chat.panel.getByRole("alert")).toContainText("No model is set");
  await chat.setModel({ provider: "Anthropic", key: "" });
  await chat.box.press("Enter");
  await expect(chat.panel.getByRole("alert")).toHaveText("Anthropic needs a key.");
  await expect(chat.box).toHaveValue(REQUEST);
  expect(model.requests).toEqual([]);
});

test("the key is no password field, and does not follow a change of address or provider @once", async ({
  chat,
  model,
}) => {
  const other = await startMockModel();
  const key = chat.panel.getByLabel("Key");
  await chat.open();
  await chat.setModel();
  await chat.send("One.", says("First."));
  await expect(chat.status).toHaveText("Agent: finished");

  await chat.press("Model");
  await expect(key).toHaveValue("");
  await expect(key).toHaveAttribute("placeholder", "Held in memory");
  expect(await key.evaluate(({ type, form, autocomplete }) => [type, form, autocomplete])).toEqual([
    "text",
    null,
    "off",
  ]);
  await chat.panel.getByLabel("Address").fill(other.address);
  await chat.press("Done");
  await chat.send("Two.");
  await expect(chat.log).toContainText("no more replies");
  expect([...model.requests, ...other.requests].map((request) => request.key)).toEqual([KEY, undefined]);

  await chat.press("Model");
  await key.fill(KEY);
  await chat.panel.getByLabel("Provider").selectOption("Gemini");
  await expect(key).toHaveValue("");
  await expect(key).toHaveAttribute("placeholder", "Paste a key");
  await other.close();
});
