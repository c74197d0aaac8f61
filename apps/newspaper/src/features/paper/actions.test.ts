import { parseInput } from "@webmcp-reference/webmcp";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addHeadline, addStory, addTask, editItem, moveItem, removeItem, undo } from "./actions.ts";
import { byKind } from "./order.ts";
import { BLANK_PAPER } from "./paper.ts";
import { readContents, readItem } from "./reading.ts";
import { storyInput } from "./schemas.ts";
import { createPaperStore } from "./store.ts";

const word = fc.constantFrom("rain", "Rain", "train", "1", "2", "#3");
const action = fc.oneof(
  word.map((title) => (store) => addHeadline(store, { title })),
  fc.tuple(word, fc.constantFrom("tomorrow", "never")).map(
    ([text, due]) =>
      (store) =>
        addTask(store, { text, due }),
  ),
  fc.tuple(word, word).map(
    ([item, summary]) =>
      (store) =>
        editItem(store, { item, summary }),
  ),
  fc.tuple(word, fc.integer({ min: 1, max: 3 })).map(
    ([item, position]) =>
      (store) =>
        moveItem(store, item, position),
  ),
  word.map((item) => (store) => removeItem(store, item)),
);

test("a failed action changes nothing, and undo retraces every other", () => {
  return fc.assert(
    fc.asyncProperty(fc.array(action, { maxLength: 40 }), async (actions) => {
      const store = createPaperStore();
      const earlier = [];
      for (const act of actions) {
        const before = store.read();
        const result = await act(store);
        if (!result.ok) expect(store.read()).toBe(before);
        // Only a move to where the item already is succeeds without a change.
        else if (!result.position || store.read() !== before) earlier.push(before.paper);
      }
      for (const paper of earlier.toReversed()) {
        expect(undo(store).ok).toBe(true);
        expect(store.read().paper).toBe(paper);
      }
      expect(store.read().paper).toBe(BLANK_PAPER);
      expect(undo(store)).toMatchObject({ code: "conflict" });
    }),
    { seed: 1 },
  );
});

test("the pages of any story fit the result budget and add up to the story", () => {
  const text = (maxLength) =>
    fc
      .string({ unit: fc.constantFrom('"', "\\", "\n", "é", "😀", "a"), maxLength, size: "max" })
      .map((rest) => `a${rest}`);
  return fc.assert(
    fc.property(fc.record({ title: text(150), body: text(4500), source: text(60) }), (typed) => {
      const parsed = parseInput(storyInput, typed);
      fc.pre(parsed.ok);
      const store = createPaperStore();
      addStory(store, parsed.input);
      const { paper } = store.read();
      const [item] = paper.items;
      const pages = Array.from({ length: readItem(item).pages }, (_, index) => readItem(item, index + 1));
      for (const page of [...pages, readContents(paper)])
        expect(JSON.stringify(page).length).toBeLessThanOrEqual(1500);
      expect(pages.map((page) => page.item.body ?? "").join("")).toBe(item.body);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a move puts the item at its position, and leaves every other in order", () => {
  const adds = fc.array(fc.constantFrom(addHeadline, addStory), { minLength: 1 });
  return fc.assert(
    fc.property(adds, fc.nat(), fc.nat(), (added, which, where) => {
      const store = createPaperStore();
      for (const add of added) add(store, { title: "A" });
      const before = byKind(store.read().paper.items);
      const item = store.read().paper.items[which % added.length];
      const index = where % before[item.kind].length;
      moveItem(store, `#${item.id}`, index + 1);
      const peers = before[item.kind].filter((other) => other !== item).toSpliced(index, 0, item);
      expect(byKind(store.read().paper.items)).toEqual({ ...before, [item.kind]: peers });
    }),
    { seed: 1 },
  );
});

test("the id of a removed item does not match a title with the same digits", () => {
  const store = createPaperStore();
  addHeadline(store, { title: "Gone" });
  addHeadline(store, { title: "Route 1 closes" });
  removeItem(store, "1");
  expect(removeItem(store, "1")).toMatchObject({ code: "not_found" });
});
