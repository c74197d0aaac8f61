import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";
import { likeness, stemsOf, wordSet } from "../text/words.ts";

const SYNONYMS = [
  "search find lookup query",
  "get fetch read show view retrieve list",
  "delete remove",
  "add create",
  "update edit change",
].map((words) => wordSet(words));

export const nearDuplicate: Rule = {
  topic: "Names and descriptions",
  title: "Two tools seem to do the same thing",
  severity: "warning",
  why: "A model picks between overlapping tools at random, and their results may differ.",
  fix: "Keep one, or say in each description what sets it apart.",
  source: SOURCES.practices,
  pattern: "descriptions",
  *checkPage({ tools }) {
    const read = tools.map(({ name, description }) => ({
      name,
      description,
      meaning: stemsOf(name)
        .map(
          (word) =>
            SYNONYMS.find((set) => set.has(word))
              ?.values()
              .next().value ?? word,
        )
        .toSorted()
        .join(),
      words: wordSet(description),
    }));
    for (const [index, tool] of read.entries()) {
      const twin = read
        .slice(0, index)
        .find(
          (other) =>
            other.name !== tool.name &&
            likeness(tool.words, other.words) >= (other.meaning === tool.meaning ? 0.3 : 0.9),
        );
      if (!twin) continue;
      const evidence = `${shown(tool.description)} and ${shown(twin.description)}`;
      yield { tool: tool.name, message: `It is hard to tell from ${twin.name}.`, evidence };
    }
  },
};
