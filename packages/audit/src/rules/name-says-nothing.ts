import type { Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { stemsOf, wordSet } from "../text/words.ts";

const EMPTY_WORDS = wordSet(
  "tool do run execute action handle handler process function fn my test thing stuff it foo bar main",
);

export const nameSaysNothing: Rule = {
  topic: "Names and descriptions",
  title: "A name does not say what the tool does",
  severity: "warning",
  why: "A model chooses by name first, and a person reads the name when asked to allow a call.",
  fix: "Name the action and its object, such as list_books.",
  source: SOURCES.practices,
  pattern: "descriptions",
  *checkTool({ name }) {
    const words = stemsOf(name.replace(/\d+/g, " "));
    if (words.every((word) => word.length < 2 || EMPTY_WORDS.has(word))) {
      yield { message: "The name could belong to any tool.", evidence: name };
    }
  },
};
