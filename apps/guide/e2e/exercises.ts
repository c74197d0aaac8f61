import { dialogButton, expect } from "@webmcp-reference/testing";

const listed = (page, name) => page.getByRole("region", { name }).getByRole("listitem");

async function open(page, agent, path) {
  await page.goto(path);
  await agent.waitFor("clear_table");
}

export const EXERCISES = {
  async "Exercise 1: add_dish adds a dish, and refuses a bad one"(page, agent, path) {
    await open(page, agent, path);
    expect(await agent.names(), "add_dish should be a tool").toContain("add_dish");
    expect(await agent.call("add_dish", { name: " Plum  tart ", serves: "8" })).toMatchObject({ ok: true });
    expect(await agent.call("add_dish", { name: "Air", serves: -5 })).toMatchObject({
      code: "invalid_input",
    });
    await expect(listed(page, "Dishes")).toHaveText(["Potato salad, for 6", "Plum tart, for 8"]);
  },

  async "Exercise 2: clear_table asks first"(page, agent, path) {
    await open(page, agent, path);
    const tool = (await agent.tools()).find(({ name }) => name === "clear_table");
    expect(tool.annotations.consequentialHint, "clear_table should say that it is consequential").toBe(true);

    const declined = await agent.start("clear_table");
    await expect(page.getByRole("dialog"), "the dialog should list the dishes").toContainText("Potato salad");
    await dialogButton(page, "decline").click();
    expect(await declined.result).toMatchObject({ code: "declined" });
    await expect(listed(page, "Dishes")).toHaveCount(1);

    const approved = await agent.start("clear_table");
    await dialogButton(page, "approve").click();
    expect(await approved.result).toMatchObject({ ok: true });
    await expect(listed(page, "Dishes")).toHaveCount(0);
  },

  async "Exercise 3: the agent fills the reply form, and the person sends it"(page, agent, path) {
    await open(page, agent, path);
    expect(await page.locator("form").getAttribute("toolname"), "the form should be a tool").toBe("reply");
    const call = await agent.start("reply", { guest: "Ada" });
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
    await expect(listed(page, "Guests")).toHaveCount(0);
    await page.getByRole("button", { name: "Count me in" }).click();
    expect(await call.result).toMatchObject({ ok: true });
    await expect(listed(page, "Guests")).toHaveText(["Ada"]);
  },
};
