import { parseValues } from "@webmcp-reference/webmcp";
import * as fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkStep, requireStepsBefore } from "./claim-checks.ts";
import { claimText } from "./claim-text.ts";
import { STEP_TOOLS } from "./claim.ts";
import { colorName } from "./color-name.ts";
import { mondayOf } from "./week.ts";

const answers = {
  bike: {
    model: ["Skyline Road"],
    serial: [" ls-204817 "],
    purchasedOn: ["2025-04-12"],
    frameColor: ["#808080"],
    miles: ["0"],
  },
  fault: { parts: ["fork"], fault: ["It creaks."], rideable: ["unsure"] },
  handover: { handover: ["bring"] },
};

test.each([
  ["bike", "purchasedOn", "2025-02-30", /day that exists/],
  ["bike", "purchasedOn", "2999-01-01", /and today/],
  ["bike", "purchasedOn", "03/04/2025", /like 2025-04-12/],
  ["bike", "miles", "2.5", /whole number/],
  ["fault", "videoUrl", "https://user:pw@example.com/", /no user name/],
  ["handover", "callAfter", "25:99", /like 14:30/],
  ["handover", "handover", "collect", /phone is required/],
])("%s: %s %j is refused", (step, name, typed, why) => {
  expect(parseValues(STEP_TOOLS[step], { ...answers[step], [name]: [typed] }).error).toMatch(why);
});

const withAnswer = (step, name, typed) => ({ ...answers, [step]: { ...answers[step], [name]: [typed] } });

test.each([
  ["bike", "lastServiced", "2025-03", "2025-04", /before the purchase, on April 12, 2025/],
  ["fault", "noticedAt", "2025-04-11T23:59", "2025-04-12T00:00", /before the purchase/],
  ["handover", "week", "2026-W09", "2026-W10", /in the past/],
  ["handover", "week", "2027-W53", "2026-W53", /week that exists/],
])("%s: %s %s is refused, and %s passes", (step, name, refused, passed, why) => {
  // A Sunday evening in Portland, and already Monday in UTC.
  vi.setSystemTime("2026-03-09T03:00Z");
  onTestFinished(() => vi.useRealTimers());
  expect(checkStep(step, withAnswer(step, name, refused)).fields[name]).toMatch(why);
  expect(checkStep(step, withAnswer(step, name, passed)).ok).toBe(true);
});

test("a step opens only when those before it pass", () => {
  expect(requireStepsBefore("review", answers).ok).toBe(true);
  expect(requireStepsBefore("review", withAnswer("fault", "rideable", "")).error).toBe(
    "Finish the step “The fault” first. Still rideable is required for a fault in the bike.",
  );
  expect(requireStepsBefore("bike", {}).ok).toBe(true);
});

test("every day lies in the week that starts on its Monday", () =>
  fc.assert(
    fc.property(fc.nat(36_000), (days) => {
      const day = Temporal.PlainDate.from("2000-01-03").add({ days });
      expect(mondayOf(`${day.yearOfWeek}-W${day.weekOfYear}`).until(day).days).toBe(days % 7);
    }),
    { seed: 1 },
  ));

test.each(
  Object.entries({
    "#000000": "Black",
    "#ffffff": "White",
    "#c0c0c0": "Light gray",
    "#ff0010": "Red",
    "#8b4513": "Brown",
    "#2f5d50": "Dark green",
    "#1e50ff": "Blue",
  }),
)("%s is %s", (hex, name) => expect(colorName(hex)).toBe(name));

test("the claim says what was given, in the form's own words", () => {
  expect(claimText(answers).split("\n")).toEqual([
    "Model: Skyline Road",
    "Serial number: LS204817",
    "Date of purchase: April 12, 2025",
    "Miles ridden: 0",
    "Parts affected: Fork",
    "Description of the fault: It creaks.",
    "Still rideable: Not sure",
    "Handover: I will bring it to the shop",
  ]);
});
