import { parseArgs } from "node:util";
import { distance } from "fastest-levenshtein";
import { UsageError } from "../harness/errors.ts";
import { loadRules } from "../harness/load-rules.ts";
import { withOwnRules } from "../harness/own-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { DEFAULT_OUT, userPath } from "../harness/installation.ts";

const OPTIONS = {
  target: { type: "string", multiple: true },
  area: { type: "string", multiple: true },
  rule: { type: "string", multiple: true },
  browser: { type: "string" },
  "browser-arg": { type: "string", multiple: true },
  https: { type: "boolean" },
  polyfill: { type: "string" },
  rules: { type: "string" },
  expectations: { type: "string" },
  label: { type: "string" },
  out: { type: "string" },
  shard: { type: "string" },
  workers: { type: "string" },
  repeat: { type: "string" },
  "timeout-multiplier": { type: "string" },
  manual: { type: "boolean" },
  update: { type: "boolean" },
  verbose: { type: "boolean" },
  "all-rules": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;
export type Options = Parsed["values"];

export const RUN_OPTIONS = (Object.keys(OPTIONS) as (keyof Options)[]).filter((name) => name !== "all-rules");

/** A browser's flag starts with a dash, which parseArgs takes for a value only after an equals sign. */
function withBrowserArgsJoined([first, ...rest]: string[]): string[] {
  if (first === undefined) return [];
  if (first !== "--browser-arg") return [first, ...withBrowserArgsJoined(rest)];
  return [`${first}=${rest[0] ?? ""}`, ...withBrowserArgsJoined(rest.slice(1))];
}

export function parseCommandLine(args: string[]): Parsed {
  try {
    return parseArgs({ args: withBrowserArgsJoined(args), options: OPTIONS, allowPositionals: true });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new UsageError(`${error.message.split(". ")[0]}. See --help.`);
  }
}

export function refuseOtherOptions(command: string, options: Options, takes: string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (!takes.includes(name)) throw new UsageError(`${command} does not take --${name}. See --help.`);
    // An unset shell variable would otherwise test the default in silence.
    if ([value].flat().includes("")) throw new UsageError(`--${name} needs a value.`);
  }
}

export function outputFolder({ out }: Options): string {
  return out ? userPath(out) : DEFAULT_OUT;
}

export async function rulesFor({ rules }: Options): Promise<Rule[]> {
  return rules ? withOwnRules(await loadRules(), userPath(rules)) : loadRules();
}

/** `--area a,b` and `--area a --area b` mean the same. */
export function listOf(values: string[] = []): string[] {
  const items = values.flatMap((value) => value.split(",")).map((item) => item.trim().toLowerCase());
  return [...new Set(items.filter(Boolean))];
}

export function countOf(options: Options, name: "workers" | "repeat" | "timeout-multiplier"): number {
  const value = Number(options[name] ?? 1);
  if (!Number.isInteger(value) || value < 1 || value > 100) {
    throw new UsageError(`--${name} takes a whole number from 1 to 100, not "${options[name]}".`);
  }
  return value;
}

/** Deals the rules out in turn, so that every shard has a part of each column and of each slow area. */
export function selectShard<T>(rules: T[], { shard }: Options): T[] {
  if (shard === undefined) return rules;
  const [, part = 0, total = 0] = (/^(\d+)\/(\d+)$/.exec(shard) ?? []).map(Number);
  if (part < 1 || part > total)
    throw new UsageError(`--shard takes a part and a total, such as 2/3, not "${shard}".`);
  if (total > rules.length) throw new UsageError(`${rules.length} rules cannot fill ${total} shards.`);
  return rules.filter((_, index) => index % total === part - 1);
}

/** The three ids most like a mistyped one. The area may be wrong or missing, and the name cut short. */
function nearIds(typed: string, ids: string[]): string[] {
  const nameOf = (id: string): string => id.slice(id.lastIndexOf("/") + 1);
  const gap = (id: string): number =>
    (id.includes(nameOf(typed)) ? 0 : distance(nameOf(typed), nameOf(id))) + distance(typed, id) / 100;
  return ids.toSorted((left, right) => gap(left) - gap(right)).slice(0, 3);
}

export function ruleNamed<T extends Pick<Rule, "id">>(rules: T[], typed: string): T {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/^#?\/?/, "/");
  const rule = rules.find(({ id }) => id === wanted);
  if (rule) return rule;
  const near = nearIds(
    wanted,
    rules.map(({ id }) => id),
  );
  throw new UsageError(`There is no rule "${wanted}". The nearest: ${near.join(", ")}.`);
}

export function selectRules<T extends Pick<Rule, "id" | "area">>(rules: T[], options: Options): T[] {
  const areas = listOf(options.area);
  const known = [...new Set(rules.map(({ area }) => area))];
  const unknownArea = areas.find((area) => !known.includes(area));
  if (unknownArea) throw new UsageError(`There is no area "${unknownArea}". Areas: ${known.join(", ")}.`);
  const named = listOf(options.rule).map((id) => ruleNamed(rules, id));
  if (areas.length + named.length === 0) return rules;
  return rules.filter((rule) => areas.includes(rule.area) || named.includes(rule));
}
