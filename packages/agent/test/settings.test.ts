import { expect, test } from "vitest";
import { tidySettings } from "../src/index.ts";

const local = (more) => tidySettings({ provider: "openai-compatible", model: "m", ...more });

test.each([
  ["", "http://localhost:11434/v1"],
  ["localhost:11434", "http://localhost:11434/v1"],
  [" http://127.0.0.1:8080/ ", "http://127.0.0.1:8080/v1"],
  ["HTTP://LOCALHOST:8080/v1/", "http://localhost:8080/v1"],
  ["http://localhost:8080/v1/chat/completions", "http://localhost:8080/v1"],
  ["models.example/api/v1", "https://models.example/api/v1"],
  ["https://models.example/chat/completions", "https://models.example"],
])("the address “%s” means %s", (baseUrl, meant) => {
  expect(local({ baseUrl }).baseUrl).toBe(meant);
});

test.each([" abc\n", '"abc"', "Bearer abc", "\uFEFFabc\u00A0"])("the pasted key %j is abc", (apiKey) => {
  expect(local({ apiKey }).apiKey).toBe("abc");
});

test.each([
  [{ model: " " }, "model's name"],
  [{ provider: "gemini" }, "Gemini needs a key"],
  [{ apiKey: "abc…" }, "Paste it again"],
  [{ baseUrl: "ftp://models.example" }, "should look like"],
  [{ baseUrl: "my server" }, "should look like"],
  [{ baseUrl: "https://models.example/v1?key=abc" }, "key on its own"],
])("%j is refused", (settings, message) => {
  expect(() => local(settings)).toThrow(message);
});
