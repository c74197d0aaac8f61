import { expect, test } from "vitest";
import { modelOrigins } from "./model-origins.ts";

test("addresses are taken as they are pasted, and added to the usual ones", () => {
  expect(
    modelOrigins(" https://Models.example.com/api/v1/, http://gpu.test:8080 https://api.openai.com"),
  ).toEqual([...modelOrigins(""), "https://models.example.com", "http://gpu.test:8080"]);
});

test("none allows no model at all", () => {
  expect(modelOrigins(" None ")).toEqual([]);
});

test.each([
  "models.example.com",
  "*",
  "https://*.example.com",
  "https://a;script-src",
  'https://a"b',
  "ws://a",
])("%s is refused by name", (typed) => {
  expect(() => modelOrigins(typed)).toThrow(`WEBMCP_MODEL_ORIGINS has "${typed}"`);
});
