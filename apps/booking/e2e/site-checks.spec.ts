import {
  expectAccessible,
  expectBadInputRefused,
  expectIconKept,
  expectToolsAtLoad,
  expectToolsWithinBudgets,
  siteUrl,
  startSite,
} from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { NINE, test } from "./fixtures.ts";
import { byHand } from "./main-journey.ts";

test("the tools keep to their budgets, carry true hints and refuse bad input", async ({
  page,
  agent,
  diary,
}) => {
  await page.goto("/");
  await agent.waitFor(
    "list_services",
    "find_slots",
    "book_appointment",
    "list_my_bookings",
    "reschedule_booking",
    "cancel_booking",
  );
  await expectToolsWithinBudgets(agent);
  const writers = (await agent.tools()).filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writers.map(({ name }) => name).toSorted()).toEqual([
    "book_appointment",
    "cancel_booking",
    "reschedule_booking",
  ]);
  await expectBadInputRefused(agent, {
    examples: {
      find_slots: { service: "Tune-up" },
      book_appointment: NINE,
      reschedule_booking: { booking: "next", start: "tomorrow" },
      cancel_booking: { booking: "next" },
    },
    snapshot: async () => [await diary.bookings(), await page.locator("main").innerText()],
  });
});

test("the job card is accessible with matches, with none, and under its dialog @once", async ({
  page,
  agent,
}) => {
  await page.goto("/");
  for (const when of ["next Tuesday afternoon", "next Tuesday 11pm"]) {
    await agent.call("find_slots", { service: "Tune-up", when });
    await expectAccessible(page);
  }
  await agent.start("book_appointment", NINE);
  await expect(page.locator("dialog")).toBeVisible();
  await expectAccessible(page);
});

test("only the widget may be framed, and an origin-trial token is sent when set @once", async ({
  request,
}) => {
  await using site = await startSite("booking", {
    WEBMCP_ORIGIN_TRIAL_TOKEN: "dG9rZW4=",
    EMBED_ORIGINS: "https://help.example.com",
  });
  const own = `${siteUrl("booking")} ${siteUrl("booking").replace("localhost", "127.0.0.1")}`;
  for (const [path, ancestors] of [
    ["/", "'none'"],
    ["/bookings", "'none'"],
    ["/cross-origin", "'none'"],
    ["/embed", `https://help.example.com ${own}`],
  ]) {
    const headers = (await request.get(site.url + path)).headers();
    expect(headers, path).toMatchObject({ "origin-agent-cluster": "?1", "origin-trial": "dG9rZW4=" });
    expect(headers["content-security-policy"].split("; "), path).toContain(`frame-ancestors ${ancestors}`);
  }
});

test("WEBMCP_DISABLED takes the tools away and leaves the site working by hand", async ({
  page,
  agent,
  runtime,
  diary,
  problems,
}) => {
  problems.allow(/[Pp]ermissions policy/);
  await using site = await startSite("booking", { WEBMCP_DISABLED: "1" });
  await diary.occupyMara();
  for (const path of ["/embed", "/"]) {
    expect((await page.goto(site.url + path)).headers()["permissions-policy"]).toBe("tools=()");
  }
  for (const step of byHand) await step(page);
  await expect(page.getByRole("status")).toContainText("is confirmed");
  expect(await diary.bookings()).toHaveLength(1);

  if (runtime === "native") await expect(agent.tools()).rejects.toThrow(/NotAllowedError/);
  else expect(await page.evaluate(() => "modelContext" in document)).toBe(false);
});

test("the icon stays in the page when a link is followed @once", ({ page }) =>
  expectIconKept(page, "/bookings"));

test("the front page has every tool at load, ten times in ten @once", ({ page }) =>
  expectToolsAtLoad(page, "/"));
