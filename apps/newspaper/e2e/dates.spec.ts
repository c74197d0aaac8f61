import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";

test.use({ timezoneId: "America/New_York" });

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2027-01-08T09:00-05:00");
  await page.goto("/");
});

const FEB_16 = "Tuesday, February 16, 2027";
const addTask = (text, due, timeZone) => ({ name: "add_task", input: { text, due, timeZone } });
const dueOf = (page, id) => page.locator(`#item-${id} time`);

test("a due time is read as people say it, in the zone that they name", async ({ page, agent }) => {
  const rows = [
    ["tomorrow 9:30-10:00", "01-09T14:30", "Saturday, January 9, 2027, 9:30 AM to 10:00 AM"],
    ["Feb 16 11pm Asia/Calcutta", "02-16T17:30", `${FEB_16} at 11:00 PM Calcutta time`],
    ["Feb 16 11pm India Standard Time", "02-16T17:30", `${FEB_16} at 11:00 PM Calcutta time`],
    ["Feb 16 11pm UTC+5:30", "02-16T17:30", `${FEB_16} at 11:00 PM UTC+5:30`],
    ["Feb 16 half past two", "02-16T19:30", `${FEB_16} at 2:30 PM`],
    ["Feb 16 1430", "02-16T19:30", `${FEB_16} at 2:30 PM`],
    [
      "the day after tomorrow 9am Tokyo time",
      "01-10T00:00",
      "Sunday, January 10, 2027 at 9:00 AM Tokyo time",
    ],
    ["Feb 16 9am", "02-16T08:00", `${FEB_16} at 9:00 AM Berlin time`, "Europe/Berlin"],
  ];
  const replies = await agent.sequence(...rows.map(([due, , , zone]) => addTask(due, due, zone)));
  expect(replies).toMatchObject(rows.map(([, , due]) => ({ item: { due } })));
  for (const [index, [, instant, said]] of rows.entries()) {
    await expect(dueOf(page, index + 1)).toHaveText(said);
    await expect(dueOf(page, index + 1)).toHaveAttribute("datetime", `2027-${instant}:00.000Z`);
  }
  await expect(page.locator("#item-2")).toContainText(/Tuesday 12:30\sPM your time/);
});

test("a due time that cannot be placed is refused with its cause", async ({ page, agent }) => {
  const replies = await agent.sequence(
    addTask("A", "Feb 16 10pm IST"),
    addTask("A", "Feb 16 10pm", "Narnia"),
    addTask("A", "March 14 2:30am"),
    addTask("A", "weekdays after 6pm"),
  );
  expect(replies.map(({ error }) => error)).toEqual(
    [/^due .*India.*Ireland.*Israel/, /^timeZone .*Narnia/, /daylight saving/, /no last day/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  await expect(page.getByRole("contentinfo")).toContainText("0 of 100");
});

test("an edit counts from when the task was due", async ({ page, agent }) => {
  await agent.sequence(addTask("Call Ada", "Feb 16 3pm"));
  await agent.call("edit_item", { item: "Ada", due: "the same time next week" });
  await expect(dueOf(page, 1)).toHaveText("Tuesday, February 23, 2027 at 3:00 PM");
  await agent.call("edit_item", { item: "Ada", due: "9am", timeZone: "London" });
  await expect(dueOf(page, 1)).toHaveAttribute("datetime", "2027-02-23T09:00:00.000Z");
});

test("the agenda is in time order, on the page and when read back", async ({ page, agent }) => {
  await agent.sequence(
    addTask("Undated"),
    addTask("Monday", "by Monday"),
    addTask("Saturday", "tomorrow"),
    addTask("Saturday 9", "tomorrow 9am"),
    addTask("Saturday 4", "tomorrow 10am", "Europe/Berlin"),
  );
  const order = ["Saturday 4", "Saturday 9", "Saturday", "Monday", "Undated"];
  await expect(page.locator("main label")).toHaveText(order);
  expect((await agent.call("read_paper")).items.map(({ title }) => title)).toEqual(order);
});

test("dates are still read once the connection is lost @once", async ({ page, context, agent }) => {
  await page.waitForResponse(async (response) => (await response.text()).includes("daylight saving skips"));
  await context.setOffline(true);
  await agent.sequence(addTask("Call Ada", "Feb 16"));
  await expect(dueOf(page, 1)).toHaveText(FEB_16);
});
