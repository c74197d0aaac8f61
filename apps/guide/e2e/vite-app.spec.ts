// The recipes in a new Vite app, whose settings stay as they were generated.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SiteAgent, launchOptions, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { LIBRARY, NewApp } from "./new-app.ts";

const app = new NewApp();
let origin;

const reactMain = (folder) => `import "./${folder}/polyfill";
import { createRoot } from "react-dom/client";
import { Greeter } from "./${folder}/greeter";
createRoot(document.getElementById("root")!).render(<Greeter />);`;

const VUE_MAIN = `import "./packed/polyfill";
import { createApp } from "vue";
import Greeter from "./packed/Greeter.vue";
window.app = createApp(Greeter);
window.app.mount("#root");`;

const build = (name, ...options) =>
  app.run("npm", "run", "build", "--", "--base", `/${name}/`, "--outDir", name, ...options);

test.beforeAll(async ({ browser }, { project }) => {
  test.setTimeout(900_000);
  await using page = await browser.newPage({ baseURL: project.use.baseURL });
  await app.generate("create-vite@9.4.1", "--template", "react-ts", "--no-interactive");
  await app.addFromRegistry(page, "webmcp");
  const recipes = readdirSync(join(LIBRARY, "recipes"))
    .filter((file) => file !== "tsconfig.json")
    .map((file) => [file, readFileSync(join(LIBRARY, "recipes", file), "utf8")]);

  for (const [file, text] of recipes.filter(([name]) => /(?<!test)\.tsx?$/.test(name))) {
    app.write(`src/copied/${file}`, text.replaceAll("@webmcp-reference/webmcp", "../webmcp"));
  }
  app.write("src/main.tsx", reactMain("copied"));
  await build("copied");

  await app.addPackage("vue@3.5.48", "@vitejs/plugin-vue@6", "vitest@5.1.2");
  for (const [file, text] of recipes) app.write(`src/packed/${file}`, text);
  app.write("src/main.tsx", reactMain("packed"));
  await build("packed");

  app.write("src/main.js", VUE_MAIN);
  app.write("index.html", app.read("index.html").replace("main.tsx", "main.js"));
  app.write("vue.config.js", 'import vue from "@vitejs/plugin-vue"; export default { plugins: [vue()] };');
  await build("vue", "--config", "vue.config.js");
  origin = await app.serve(8, join(ROOT, "scripts/static-server.ts"), app.folder, "127.0.0.1");
});
test.afterAll(() => app.remove());

async function expectGreeting(page, runtime) {
  const agent = new SiteAgent(page, { runtime });
  expect(await agent.call("greet", { name: 7 })).toEqual({ ok: true, greeting: "Hello, 7." });
  expect(await page.locator("output").innerText()).toBe("Hello, 7.");
  expect(await agent.call("greet", {})).toMatchObject({ code: "invalid_input" });
}

for (const [what, path] of Object.entries({
  "React with the registry's copy": "/copied/",
  "React with the package": "/packed/",
  "Vue with the package": "/vue/",
})) {
  test(`${what} offers a tool, natively and on the polyfill @once`, async ({ page }) => {
    await page.goto(origin + path);
    await expectGreeting(page, "native");
    await using older = await chromium.launch(launchOptions("polyfill"));
    const tab = await older.newPage();
    await tab.goto(origin + path);
    await expectGreeting(tab, "polyfill");
  });
}

test("unmounting the Vue app withdraws its tool @once", async ({ page, agent }) => {
  await page.goto(`${origin}/vue/`);
  await agent.waitFor("greet");
  await page.evaluate(() => window.app.unmount());
  await expect.poll(() => agent.names()).toEqual([]);
});

test("the plain page needs no build @once", async ({ page }) => {
  await page.goto(`${origin}/src/packed/plain-page.html`);
  await expectGreeting(page, "native");
});

test("the unit test passes against the package @once", async () => {
  expect(await app.run("npx", "vitest", "run", "--no-color")).toMatch(/Tests\s+2 passed/);
});
