// Each file in pages/ is the body of a page, as a diff: a line that starts with - is only in the flawed page, and one
// with + only in the fixed. A comment may give a response header, or the input that shows the mistake.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { About } from "../src/rule.ts";
import { RULES } from "../src/rule-list.ts";

export const VARIANTS = ["flawed", "fixed"] as const;
export type Variant = (typeof VARIANTS)[number];

export interface Version {
  source: string;
  /** The numbers of the lines that the other version lacks, from 1. */
  ownLines: number[];
}

export type Mistake = About & Record<Variant, Version> & { id: string; isProbed: boolean };

function versionOf(diff: string, variant: Variant): Version {
  const [own, other] = variant === "flawed" ? ["-", "+"] : ["+", "-"];
  const lines = diff
    .trimEnd()
    .split(/\r?\n/)
    .filter((line) => !line.startsWith(other));
  return {
    source: lines.map((line) => line.slice(1)).join("\n"),
    ownLines: lines.flatMap((line, index) => (line.startsWith(own) ? index + 1 : [])),
  };
}

/** One for each rule. It throws for a rule that has no page. */
export function readMistakes(): Mistake[] {
  return Object.entries(RULES).map(([id, rule]) => {
    const diff = readFileSync(join(import.meta.dirname, "pages", `${id}.diff`), "utf8");
    const [flawed, fixed] = [versionOf(diff, "flawed"), versionOf(diff, "fixed")];
    return { ...rule, id, isProbed: "checkProbe" in rule, flawed, fixed };
  });
}
