import { expect, test } from "vitest";
import { loadRules } from "./load-rules.ts";
import { AREAS, type Rule } from "./rule.ts";
import { subjectOf } from "./subject.ts";

const rules = await loadRules();
const distinct = rules.filter(({ generated }) => !generated);
const idsWhere = (holds: (rule: Rule) => unknown) => rules.filter(holds).map(({ id }) => id);
const byId = new Map(rules.map((rule) => [rule.id, rule]));

test("ids and titles are unique", () => {
  expect(byId.size).toBe(rules.length);
  expect(idsWhere((rule) => rules.find(({ title }) => title === rule.title) !== rule)).toEqual([]);
});

test("an id is safe in a shell and a link, and a title is a sentence", () => {
  expect(idsWhere(({ id, title }) => !/^(\/[a-z0-9-]+){2}$/.test(id) || !title.endsWith("."))).toEqual([]);
});

test("every graded rule has a citation and an expected value", () => {
  const lacking = ({ level, citation, expected }: Rule) =>
    level !== "observed" && (!citation?.startsWith("https://") || expected === undefined);
  expect(idsWhere(lacking)).toEqual([]);
});

test("a failure never describes its value by a bare variable (add `gives`)", () => {
  expect(
    idsWhere((rule) => rule.level !== "observed" && /^`\w+`$|^the value$/.test(subjectOf(rule))),
  ).toEqual([]);
});

test("prerequisites exist, are graded and form no cycle", () => {
  const isSound = (id: string, path: string[]): boolean => {
    const rule = byId.get(id);
    if (!rule || path.includes(id) || (path.length > 0 && rule.level === "observed")) return false;
    return rule.needs.every((needed) => isSound(needed, [...path, id]));
  };
  expect(idsWhere(({ id }) => !isSound(id, []))).toEqual([]);
});

test.each(AREAS)("%s has at least 15 distinct rules", (area) => {
  expect(distinct.filter((rule) => rule.area === area).length).toBeGreaterThanOrEqual(15);
});
