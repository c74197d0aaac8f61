import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { redactError } from "./redact";

test("the kind, the code and the place survive", () => {
  const cause = Object.assign(new TypeError("Key (email)=(ada@example.com)"), { code: "23505" });
  const logged = inspect(redactError(new Error("params: ada@example.com", { cause })));
  expect(logged).toMatch(/^Error: Error, caused by TypeError 23505\n +at .*redact\.test\.ts/);
});

test("no text of a message, a property or a thrown value does", async () => {
  const typed = fc
    .tuple(fc.string(), fc.constantFrom("", "\n", "\n    at "))
    .map((parts) => `${parts.join("")}SECRET`);
  const property = fc.asyncProperty(typed, async (text) => {
    const circular = new Error(text);
    circular.cause = circular;
    const failedQuery = Object.assign(new Error(text, { cause: new Error(text) }), { params: [text] });
    for (const thrown of [text, { text }, circular, failedQuery]) {
      expect(inspect(redactError(thrown))).not.toContain("SECRET");
    }
  });
  await fc.assert(property, { seed: 1 });
});
