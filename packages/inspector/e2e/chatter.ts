import { inspectorPanel } from "@webmcp-reference/site-checks/journeys";
import { expect } from "@webmcp-reference/testing";
import { startMockModel } from "./mock-model.ts";

export const KEY = "sk-invented-0123456789abcdef";

/** The person at the Chat tab. */
function chatter(page, model) {
  const panel = inspectorPanel(page);
  const button = (name) => panel.getByRole("button", { name, exact: typeof name === "string" });
  const press = (name) => button(name).click();
  const box = panel.getByRole("textbox", { name: "Your request" });
  const question = (tool) => panel.getByRole("group", { name: `The agent asks to call ${tool}` });
  return {
    panel,
    button,
    press,
    box,
    question,
    status: panel.getByRole("status"),
    log: panel.getByRole("log"),
    call: (tool) => panel.getByRole("article", { name: `Call of ${tool}` }),
    answer: (tool, name = "Allow") => question(tool).getByRole("button", { name, exact: true }).click(),

    async open(url = "/") {
      await page.goto(url);
      await page.getByRole("button", { name: "Inspector", exact: true }).click();
      await press("Chat");
      await expect(box).toBeVisible();
    },
    async setModel({ provider = "OpenAI-compatible", address = model.address, key = KEY } = {}) {
      await press("Model");
      await panel.getByLabel("Provider").selectOption(provider);
      await panel.getByLabel("Address").fill(address);
      await panel.getByLabel("Model name").fill("m");
      await panel.getByLabel("Key").fill(key);
      await press("Done");
    },
    async switchOff(...titles) {
      await press(/^Defences/);
      for (const name of titles) await panel.getByRole("switch", { name }).uncheck();
      await press("Conversation");
    },
    async send(request, ...replies) {
      model.replies.push(...replies);
      await box.fill(request);
      await box.press("Enter");
    },
    async playRecording(label) {
      if (label) await panel.getByRole("combobox", { name: "Journey" }).selectOption({ label });
      await panel.getByRole("combobox", { name: "Pace" }).selectOption("Instant");
      await press("Play the recorded run");
    },
  };
}

export const CHAT_FIXTURES = {
  async model({ page: _page }, provide) {
    const model = await startMockModel();
    await provide(model);
    await model.close();
  },
  /** Fails the test if the key is in any request but the provider's, or is left anywhere in the page. */
  async chat({ page, context, model }, provide) {
    const sent = [];
    context.on("request", (request) => {
      if (new URL(request.url()).port !== String(model.port))
        sent.push(request.url(), request.postData(), JSON.stringify(request.headers()));
    });
    await provide(chatter(page, model));
    const kept = await page.evaluate(() => [
      JSON.stringify([sessionStorage, localStorage, window.name, location.href, history.state]),
      document.documentElement.outerHTML,
      document.querySelector("webmcp-inspector")?.shadowRoot.innerHTML,
    ]);
    const everything = [...sent, ...kept, JSON.stringify(await context.cookies())].join();
    for (const form of [KEY, btoa(KEY), Buffer.from(KEY).join()])
      expect(everything.includes(form), "the key has leaked").toBe(false);
  },
};
