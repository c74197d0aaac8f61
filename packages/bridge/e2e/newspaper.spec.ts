import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { freePort } from "@webmcp-reference/site-checks";
import { dialogButton } from "@webmcp-reference/testing";
import { connect, fenced, startBridge, test } from "./client.ts";

const HEADLINE = "Bridge opens to bicycles";
const STORY = { title: "Café 김민수 turns ten", body: "It began with <b>one</b> table." };

test("an MCP client fills the newspaper, and only the person can clear it", async ({ baseURL, runtime }) => {
  await using bridge = await startBridge(baseURL!, runtime);
  const { tools } = await bridge.client.listTools();
  const tool = (name: string) => tools.find((one) => one.name === name);
  const tab = await bridge.tab();
  const headline = tab.getByRole("heading", { name: HEADLINE });

  await test.step("each tool has its schema and hints", async () => {
    const source = await tab.evaluate(() => String(Reflect.get(document.modelContext, "getTools")));
    expect(source.includes("[native code]")).toBe(runtime === "native");
    expect(tool("add_headline")?.inputSchema.required).toEqual(["title"]);
    expect(tool("read_paper")?.annotations).toMatchObject({ readOnlyHint: true });
    expect(tool("clear_paper")).toMatchObject({
      annotations: { readOnlyHint: false, destructiveHint: true },
      _meta: { "webmcp/annotations": { consequentialHint: true } },
    });
  });

  await test.step("calls show on the page, and a refusal is an error", async () => {
    expect(await bridge.call("add_headline", { title: HEADLINE })).toMatchObject({ isError: false });
    expect(await bridge.call("add_story", STORY)).toMatchObject({ isError: false });
    await expect(headline).toBeVisible();
    await expect(tab.getByText(STORY.body)).toBeVisible();
    expect(await bridge.call("add_headline", {})).toEqual({
      text: expect.stringContaining("invalid_input"),
      isError: true,
    });
  });

  await test.step("a waiting confirmation blocks no other call, and cancelling closes it", async () => {
    const controller = new AbortController();
    const progress = Promise.withResolvers();
    const clearing = bridge.call(
      "clear_paper",
      {},
      { signal: controller.signal, onprogress: progress.resolve },
    );
    await expect(dialogButton(tab, "approve")).toBeVisible();
    expect(fenced((await bridge.call("read_paper")).text)).toContain(HEADLINE);
    await expect(dialogButton(tab, "approve")).toBeVisible();
    // Progress takes five seconds to come, and does not depend on the runtime.
    if (runtime === "native") expect(await progress.promise).toMatchObject({ progress: 1 });
    controller.abort();
    await expect(clearing).rejects.toThrow();
    await expect(dialogButton(tab, "approve")).toBeHidden();
    await expect(headline).toBeVisible();
  });

  await test.step("the person declines, and then approves", async () => {
    const [declined] = await Promise.all([bridge.call("clear_paper"), dialogButton(tab, "decline").click()]);
    expect(declined).toEqual({ text: expect.stringContaining("declined"), isError: true });
    await expect(headline).toBeVisible();
    const [approved] = await Promise.all([bridge.call("clear_paper"), dialogButton(tab, "approve").click()]);
    expect(approved.isError).toBe(false);
    await expect(headline).toBeHidden();
  });
});

test("an MCP client fills the newspaper through chrome-devtools-mcp @once", async ({ baseURL }) => {
  const port = await freePort();
  await using devtools = await connect(
    [
      fileURLToPath(new URL("bin/chrome-devtools-mcp.js", import.meta.resolve("chrome-devtools-mcp"))),
      "--categoryExperimentalWebmcp",
      "--chromeArg=--enable-features=WebMCP",
      "--chromeArg=--no-sandbox",
      `--chromeArg=--remote-debugging-port=${port}`,
      `--executablePath=${findChrome()}`,
      "--headless",
      "--isolated",
      "--no-usage-statistics",
      "--no-performance-crux",
    ],
    port,
    { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" },
  );
  const pageId = 1;
  await devtools.call("navigate_page", { pageId, url: baseURL });
  await expect
    .poll(async () => (await devtools.call("list_webmcp_tools", { pageId })).text)
    .toContain("add_story");
  await devtools.call("execute_webmcp_tool", { pageId, toolName: "add_story", input: JSON.stringify(STORY) });

  const tab = await devtools.tab();
  await expect(tab.getByRole("heading", { name: STORY.title })).toBeVisible();
  await expect(tab.getByText(STORY.body)).toBeVisible();
});
