import { readFile } from "node:fs/promises";
import { expect } from "@webmcp-reference/testing";
import ICAL from "ical.js";
import { ADA, inWords, quietDay } from "./fixtures.ts";

export const slotAt = (scope, clock) => scope.getByRole("radio", { name: new RegExp(`^${clock}`) });
export const alertIn = (scope) => scope.locator("main").getByRole("alert");
export const nearestIn = (scope) =>
  scope.getByRole("list", { name: "Nearest free times" }).getByRole("button");

export async function searchFor(scope, words) {
  await scope.getByLabel("When, in your words").fill(words);
  await scope.getByLabel("When, in your words").press("Enter");
}

export async function searchQuietDay(scope) {
  await searchFor(scope, quietDay.toString());
  await expect(scope.locator("#times legend")).toHaveText(inWords(quietDay));
}

/** Picks a time on the quiet day and fills in Ada's details. */
export async function fillJobCard(scope, clock) {
  await searchQuietDay(scope);
  await slotAt(scope, clock).click();
  await scope.getByLabel("Your name").fill(ADA.name);
  await scope.getByLabel("Email").fill(ADA.email);
}

/** Closes the link's tab again: a page left behind it is seldom drawn, and a click there can miss its frame. */
export async function expectOpensBooking(link, reference) {
  const [opened] = await Promise.all([link.page().context().waitForEvent("page"), link.click()]);
  await using tab = opened;
  await expect(tab.locator("article")).toContainText(reference);
}

export function readCalendar(text) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  const event = calendar.getFirstSubcomponent("vevent");
  const [uid, sequence, status, start] = ["uid", "sequence", "status", "dtstart"].map((name) =>
    event.getFirstPropertyValue(name),
  );
  return {
    text,
    method: calendar.getFirstPropertyValue("method"),
    uid,
    sequence,
    status,
    start: start.toJSDate(),
  };
}

export async function downloadCalendar(page, link) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: link }).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    ...readCalendar(await readFile(await download.path(), "utf8")),
  };
}
