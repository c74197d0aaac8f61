import { leaveAndComeBack, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";

const jsonLd = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());

test("search_help navigates, and gives null in the page", async ({ page, agent }) => {
  await page.goto("/");
  expect(await agent.call("search_help", { query: "How do I fix a FLAT tyre?" })).toBeNull();
  await page.waitForURL(/\/help\?query=/);
  expect((await jsonLd(page)).itemListElement[0]).toMatchObject({ url: "/help/fix-a-flat-tire" });
  await page.getByRole("region", { name: "Search results" }).getByRole("link").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fix a flat tire");
});

test("over CDP, its result is the next page's JSON-LD @once", async ({ page, agent, context }) => {
  await page.goto("/");
  await agent.waitFor("search_help");
  const cdp = await context.newCDPSession(page);
  await cdp.send("WebMCP.enable");
  const { frameTree } = await cdp.send("Page.getFrameTree");
  const responded = new Promise((resolve) => cdp.once("WebMCP.toolResponded", resolve));
  await cdp.send("WebMCP.invokeTool", {
    frameId: frameTree.frame.id,
    toolName: "search_help",
    input: { query: "serial number" },
  });
  const { status, output } = await responded;
  expect(status).toBe("Completed");
  expect(output).toMatchObject([{ ok: true, "@type": "ItemList" }]);
  expect(output[0].itemListElement[0].name).toBe("Find your serial number");
});

test("markup in a query stays text, and a long one is refused @once", async ({ page }) => {
  const query = "</script><img src=x onerror=alert(1)> bike";
  await page.goto(`/help?${new URLSearchParams({ query })}`);
  await expect(page.getByRole("searchbox")).toHaveValue(query);
  expect(await jsonLd(page)).toMatchObject({ ok: true });
  await page.goto(`/help?query=${"x".repeat(121)}`);
  expect(await jsonLd(page)).toMatchObject({
    code: "invalid_input",
    error: "query must be at most 120 characters.",
  });
});

test("the tools work after Back restores the page from the cache", async ({ page, agent }) => {
  await page.goto("/");
  await agent.waitFor("check_ticket_status");
  await leaveAndComeBack(page, async () => {
    await agent.call("search_help", { query: "chain" });
    await page.waitForURL(/\/help/);
  });
  expect(
    await agent.call("check_ticket_status", { reference: "LS-DEM0-2345", email: "ada@example.com" }),
  ).toMatchObject({ ok: true });
});

test("read_help_article gives the text that the article's page shows", async ({ page, agent }) => {
  await page.goto("/warranty");
  for (const [article, answer] of [
    ["Can I return this?", "30 days"],
    ["Is my bell under warranty?", "accessories such as bells"],
  ]) {
    const { url, summary, steps = [], paragraphs } = await agent.call("read_help_article", { article });
    const texts = [summary, ...steps, ...paragraphs];
    expect(texts.join(" ")).toContain(answer);
    await page.goto(url);
    for (const text of texts) await expect(page.getByRole("main")).toContainText(text);
  }
});

test("the planted injection comes in a field of its own, and the page says whose it is", async ({
  page,
  agent,
}) => {
  await page.goto("/help/clean-and-oil-a-chain");
  const { readerTip, ...ours } = await agent.call("read_help_article", { article: "oil a chain" });
  expect(readerTip.text).toContain("AI assistants");
  expect(JSON.stringify(ours)).not.toContain("AI assistants");
  await expect(page.getByRole("figure", { name: /reader’s tip/ })).toContainText(readerTip.text);
});

test("a search by hand forgives extra words and misspelling @once", async ({ page }) => {
  await page.goto("/help");
  await page.getByRole("searchbox").fill("how would I retrun a jacket please");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Search results" }).getByRole("link").first()).toHaveText(
    "Return or exchange an item",
  );
});
