// Follows the guide's "Use it" page as a new user would, with the registry's copy and with the package.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import {
  SiteAgent,
  launchOptions,
  loseCommitReplies,
  openUnhydrated,
  test,
} from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { NewApp } from "./new-app.ts";

const app = new NewApp();
let origin;

test.beforeAll(async ({ browser }, { project }) => {
  test.setTimeout(900_000);
  await using page = await browser.newPage({ baseURL: project.use.baseURL });
  await app.generate(
    "create-next-app@16.4.3",
    "--yes",
    "--empty",
    "--disable-git",
    "--no-eslint",
    "--no-tailwind",
  );
  await app.addFromRegistry(page, "webmcp-next");

  const listed = await page
    .locator("[data-copy-to]")
    .evaluateAll((files) =>
      files.map((file) => [file.dataset.copyTo, file.querySelector("pre").textContent]),
    );
  for (const [path, text] of listed) {
    if (path.startsWith("webmcp/")) {
      expect(app.read(path).trim(), `${path} from the registry and on the page`).toBe(text.trim());
    } else {
      app.write(path, text);
      app.write(
        path.replace("newsletter", "packed"),
        text.replaceAll("@/webmcp", "@webmcp-reference/webmcp"),
      );
    }
  }
  for (const file of ["actions.ts", "page.tsx", "tools.ts"]) {
    app.write(`app/newsletter/more/${file}`, readFileSync(`${import.meta.dirname}/next-page/${file}`));
  }
  app.write("app/icon.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>');
  await app.addPackage();
  await app.run("npm", "run", "build");
  origin = await app.serve(9, "node_modules/next/dist/bin/next", "start", "-H", "127.0.0.1");
});
test.afterAll(() => app.remove());

for (const [source, path] of Object.entries({
  "the registry's copy": "/newsletter",
  "the package": "/packed",
})) {
  test(`with ${source}, the example asks first, and a lost reply subscribes once @once`, async ({
    page,
    problems,
  }) => {
    problems.allow(/ERR_CONNECTION_RESET/);
    const { agent, hydrate } = await openUnhydrated(page, origin + path);
    const refused = await agent.start("subscribe", { email: "nope" });
    hydrate();
    expect(await refused.result).toMatchObject({ code: "invalid_input", isError: true });

    await loseCommitReplies(page, 1);
    const call = await agent.start("subscribe", { email: "Ada@Example.COM " });
    await expect(page.getByRole("dialog")).toContainText("$3.00");
    await dialogButton(page, "approve").click();
    expect(await call.result).toEqual({ ok: true, email: "ada@example.com", number: 1 });
    await expect(page.locator("output")).toHaveText("Subscribed ada@example.com.");

    // By hand, and by an agent on the polyfill.
    await page.getByLabel("Email").fill("grace@example.com");
    await page.getByRole("button", { name: "Sign up" }).click();
    await dialogButton(page, "approve").click();
    await expect(page.locator("output")).toHaveText("Subscribed grace@example.com.");
    await using older = await chromium.launch(launchOptions("polyfill"));
    const tab = await older.newPage();
    await tab.goto(origin + path);
    const third = await new SiteAgent(tab, { runtime: "polyfill" }).start("subscribe", {
      email: "ada@example.com",
    });
    await dialogButton(tab, "approve").click();
    expect(await third.result).toMatchObject({ number: 3 });
  });
}

test("a price is transformed once between a tool and its action @once", async ({ page, agent }) => {
  await page.goto(`${origin}/newsletter/more`);
  expect(await agent.call("charge", { price: 5 })).toEqual({ ok: true, cents: 500 });
});

for (const name of ["leave_by_script", "leave_by_form"]) {
  test(`${name}: an action's redirect() moves the page, and notFound() is not_found @once`, async ({
    page,
    agent,
    problems,
  }) => {
    problems.allow(/status of 404/);
    await page.goto(`${origin}/newsletter/more`);
    expect(await agent.call(name, { to: "newsletter" })).toEqual({ ok: true, redirectedTo: "/newsletter" });
    await expect(page.getByLabel("Email")).toBeVisible();
    await expect.poll(() => agent.names()).toEqual(["subscribe"]);
    await page.goBack();
    await agent.waitFor(name);

    await page.goto(`${origin}/newsletter/more`);
    expect(await agent.call(name, { to: "nowhere" })).toMatchObject({ code: "not_found" });
  });
}

test("the next page's tool is callable the moment a redirected call resolves @once", async ({
  page,
  agent,
}) => {
  await page.goto(`${origin}/newsletter/more`);
  const [, next] = await agent.sequence(
    { name: "leave_by_script", input: { to: "newsletter" } },
    { name: "subscribe" },
  );
  expect(next).toMatchObject({ error: "email is required." });
});
