import * as fc from "fast-check";
import { expect, test } from "vitest";
import { threadPage } from "./thread.ts";

const sentAt = new Date(0);
const body = fc.string({
  unit: fc.constantFrom("a", '"', "\\", "\n", "🚲"),
  minLength: 1,
  maxLength: 2000,
  size: "max",
});

test("a thread's pages hold every word, newest message first, within the result budget", () => {
  return fc.assert(
    fc.property(fc.array(body, { minLength: 1, maxLength: 5 }), (bodies) => {
      const messages = bodies.map((text) => ({ author: "customer", body: text, sentAt }));
      const ticket = {
        reference: "LS-DEM0-2345",
        name: '"'.repeat(80),
        status: "answered",
        topic: "warranty",
        team: "warranty",
        updatedAt: sentAt,
        messages,
      };
      const pages = Array.from({ length: threadPage(ticket).pages }, (_, index) =>
        threadPage(ticket, index + 1),
      );
      for (const page of pages) expect(JSON.stringify(page).length).toBeLessThanOrEqual(1500);
      const texts = pages.flatMap((page) => page.messages.map(({ untrustedText }) => untrustedText));
      expect(texts.every((text) => text.isWellFormed())).toBe(true);
      expect(texts.join("")).toBe(bodies.toReversed().join(""));
      expect(threadPage(ticket, pages.length + 1)).toMatchObject({ code: "invalid_input" });
    }),
    { seed: 1, numRuns: 50, examples: [[["🚲".repeat(1000), '"'.repeat(2000)]]] },
  );
});
