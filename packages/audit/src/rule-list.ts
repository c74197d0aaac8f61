import { type Rule, TOPICS } from "./rule.ts";
import * as rules from "./rules/index.ts";
import { wordsOf } from "./text/words.ts";

/** By id, which is the name of the rule's file, in the order of their topics. */
export const RULES: Readonly<Record<string, Rule>> = Object.fromEntries(
  Object.entries(rules)
    .map(([name, rule]) => [wordsOf(name).join("-"), rule] as const)
    .toSorted(([, one], [, other]) => TOPICS.indexOf(one.topic) - TOPICS.indexOf(other.topic)),
);
