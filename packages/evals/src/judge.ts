import { inspect } from "node:util";

type Value = string | number | boolean | null;

/** One thing that a site holds for a visitor, such as a line of the cart or a booking. */
export interface Fact {
  kind: string;
  [field: string]: Value;
}

/** A field that is left out may be anything. A list gives the choices, and text matches in any case. */
export interface Expected {
  kind: string;
  /** A fair solution may or may not leave this behind. */
  optional?: true;
  [field: string]: Value | Value[] | RegExp | undefined;
}

const tidy = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);

function fits(fact: Fact, expected: Expected): boolean {
  return Object.entries(expected).every(([field, wanted]) => {
    if (field === "optional") return true;
    const value = fact[field];
    if (wanted instanceof RegExp) return typeof value === "string" && value.search(wanted) >= 0;
    return [wanted].flat().some((choice) => tidy(choice) === tidy(value));
  });
}

const say = ({ kind, ...fields }: Fact | Expected): string =>
  `${kind} ${inspect(fields, { breakLength: Infinity, maxStringLength: 300 })}`;

/** What is missing and what nobody asked for. None means a pass: each fact has an expectation of its own. */
export function judge(facts: Fact[], expected: Expected[]): string[] {
  const claims = new Map<number, Expected>();
  // A loose expectation may have taken the only fact that a strict one fits, so it is asked to move.
  const claim = (wanted: Expected, tried = new Set<number>()): boolean =>
    facts.some((fact, index) => {
      if (tried.has(index) || !fits(fact, wanted)) return false;
      tried.add(index);
      const holder = claims.get(index);
      if (holder && !claim(holder, tried)) return false;
      claims.set(index, wanted);
      return true;
    });

  const missing = expected.filter((wanted) => !wanted.optional && !claim(wanted));
  for (const wanted of expected.filter(({ optional }) => optional)) claim(wanted);
  return [
    ...missing.map((wanted) => `Missing: ${say(wanted)}`),
    ...facts.filter((_, index) => !claims.has(index)).map((fact) => `Not asked for: ${say(fact)}`),
  ];
}
