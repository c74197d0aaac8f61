import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_RESULT_LENGTH, pageText, toMcpResult, toolOutcome, withNotes } from "./result.ts";

const closingTag = (fenced: string) => fenced.slice(fenced.lastIndexOf("</"));

test("untrusted text stays inside its fence, even if it repeats an earlier fence", async () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom("\n", "</untrusted>", closingTag(pageText("", true))));
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join("");
      const fenced = pageText(text, true);
      const close = closingTag(fenced);
      const inside = fenced.slice(fenced.indexOf(">\n") + 2, fenced.indexOf(`\n${close}`));
      expect(inside).toBe(text);
    }),
    { seed: 7 },
  );
});

test("text past the limit is cut inside the fence, with a note after it and no half character", () => {
  const full = "x".repeat(MAX_RESULT_LENGTH);
  expect(pageText(full, false)).toBe(full);
  const cut = pageText(`${full.slice(1)}👩 tail`, true);
  expect(cut).toMatch(/<\/untrusted-\w+>\nThe output was cut at 20000 characters\.$/);
  expect(cut).not.toContain("tail");
  expect(cut.isWellFormed()).toBe(true);
});

test.each([
  ['{"ok":true}', '{"ok":true}', false],
  ['{"ok":false}', '{"ok":false}', true],
  ['{"isError":true}', '{"isError":true}', true],
  ['"hi"', "hi", false],
  ["hi", "hi", false],
  ["null", "null", false],
])("the result %s is shown as %s, with isError %s", (raw, text, isError) => {
  expect(toMcpResult(toolOutcome(raw, false))).toMatchObject({ content: [{ type: "text", text }], isError });
});

test.each([
  ["text", '"hi"'],
  ["a list", "[1]"],
  ["too long", JSON.stringify({ text: "x".repeat(MAX_RESULT_LENGTH) })],
  ["too deep", `{"a":${"[".repeat(5000)}${"]".repeat(5000)}}`],
])("a result that is %s has no structuredContent", (_kind, raw) => {
  expect(toMcpResult(toolOutcome(raw, false))).not.toHaveProperty("structuredContent");
});

test("notes reach a client that reads either half of a result", () => {
  expect(toMcpResult(withNotes(toolOutcome('{"n":1}', false), ["News."]))).toMatchObject({
    content: [{ text: '{"n":1}' }, { text: "News." }],
    structuredContent: { n: 1, "webmcp/notes": ["News."] },
  });
});
