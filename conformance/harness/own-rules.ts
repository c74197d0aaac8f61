// Rules from --rules DIR, which live in someone else's repository.
import { globSync, realpathSync, statSync } from "node:fs";
import { registerHooks } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import { UsageError } from "./errors.ts";
import { placeRule, SUITE_DIR } from "./load-rules.ts";
import type { Definition, Rule } from "./rule.ts";

const PUBLIC_NAME = "webmcp-reference/conformance";

const definitionsSchema = z.array(
  z
    .looseObject({
      name: z.string().regex(/^[a-z0-9-]+$/, "A name is lower case, with hyphens"),
      title: z.string().min(1),
      level: z.string("Make each rule with required(), documented() or observed()"),
      needs: z.array(z.string()).optional(),
    })
    .refine((rule) => rule.level === "observed" || rule.expected !== undefined, "It needs `expected`"),
  "The default export must be a list of rules",
);

/** The import means the suite that is running, installed or not. The files are modules in any kind of package. */
function resolveImports(folder: string): void {
  const inside = pathToFileURL(`${realpathSync(folder)}/`).href;
  registerHooks({
    resolve(specifier, context, next) {
      if (specifier === PUBLIC_NAME)
        return next(pathToFileURL(path.join(SUITE_DIR, "index.ts")).href, context);
      const resolved = next(specifier, context);
      const isRuleFile =
        resolved.url.startsWith(inside) && !resolved.url.includes("/node_modules/", inside.length - 1);
      if (!isRuleFile || !/\.[jt]s$/.test(resolved.url)) return resolved;
      return { ...resolved, format: resolved.url.endsWith(".ts") ? "module-typescript" : "module" };
    },
  });
}

async function definitionsIn(file: string): Promise<Definition[]> {
  try {
    const { default: definitions = [] } = await import(pathToFileURL(file).href);
    definitionsSchema.parse(definitions);
    return definitions;
  } catch (error) {
    throw new UsageError(`${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : String(error)}`);
  }
}

function checkNeeds(rule: Rule, rules: Rule[], chain: string[]): void {
  if (chain.includes(rule.id)) throw new UsageError(`These rules need each other: ${chain.join(", ")}.`);
  for (const id of rule.needs) {
    const needed = rules.find((other) => other.id === id && other.level !== "observed");
    if (!needed) throw new UsageError(`${rule.id} needs ${id}, and there is no such graded rule.`);
    checkNeeds(needed, rules, [...chain, rule.id]);
  }
}

/** The suite's rules and then the folder's. A rule's area is the name of the folder that its file is in. */
export async function withOwnRules(suite: Rule[], folder: string): Promise<Rule[]> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--rules needs a folder, and ${folder} is not one.`);
  }
  resolveImports(folder);
  const rules = [...suite];
  const names = globSync("**/*.{js,mjs,ts,mts}", {
    cwd: folder,
    exclude: ["**/node_modules/**", "**/*.d.ts"],
  });
  for (const name of names.sort()) {
    const absoluteFile = path.join(folder, name);
    const file = path.relative(path.dirname(folder), absoluteFile).replaceAll(path.sep, "/");
    const area = path
      .basename(path.dirname(absoluteFile))
      .toLowerCase()
      .replaceAll(/[^a-z0-9]+/g, "-");
    for (const definition of await definitionsIn(absoluteFile)) {
      const rule = placeRule(definition, { area, file, absoluteFile });
      if (rules.some(({ id }) => id === rule.id)) throw new UsageError(`${file}: ${rule.id} exists already.`);
      rules.push(rule);
    }
  }
  if (rules.length === suite.length)
    throw new UsageError(`No file in ${folder} has a default export of rules.`);
  for (const rule of rules.slice(suite.length)) checkNeeds(rule, rules, []);
  return rules;
}
