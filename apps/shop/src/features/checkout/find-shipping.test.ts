import { expect, test } from "vitest";
import { findShipping } from "./find-shipping.ts";

const options = [
  { name: "Standard", description: "3 to 5 business days", price: 8 },
  { name: "Express", description: "Next business day", price: 19 },
  { name: "Freight", description: "10 days", price: 90 },
];

test.each([
  [" EXPRESS shipping", "Express"],
  ["ship it the fastest way", "Express"],
  ["as soon as possible", "Express"],
  ["next-day", "Express"],
  ["the cheapest", "Standard"],
  ["no rush", "Standard"],
  ["by freight, please", "Freight"],
  ["fast and cheap", undefined],
  ["not express", undefined],
  ["don't hurry", undefined],
  ["Teleport", undefined],
])("%s means %s", (said, name) => expect(findShipping(said, options).option?.name).toBe(name));
