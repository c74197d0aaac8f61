import { globSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AREAS, type Definition, type Rule } from "./rule.ts";

export const SUITE_DIR = path.dirname(import.meta.dirname);

/** Every other rule needs this one, so a browser without the API fails once. */
export const API_PRESENT = "/surface/api-present";

export function placeRule(definition: Definition, place: Pick<Rule, "area" | "file" | "absoluteFile">): Rule {
  const id = `/${place.area}/${definition.name}`;
  const needs = id === API_PRESENT ? [] : [API_PRESENT, ...(definition.needs ?? [])];
  return { ...definition, ...place, id, needs };
}

/** The default exports of `rules/<area>/*.ts`, in a stable order. A file without one is a helper. */
export async function loadRules(): Promise<Rule[]> {
  const rules: Rule[] = [];
  for (const area of AREAS) {
    for (const name of globSync("*.ts", { cwd: path.join(SUITE_DIR, "rules", area) }).sort()) {
      const absoluteFile = path.join(SUITE_DIR, "rules", area, name);
      const place = { area, file: `conformance/rules/${area}/${name}`, absoluteFile };
      const loaded: { default?: Definition[] } = await import(pathToFileURL(absoluteFile).href);
      rules.push(...(loaded.default ?? []).map((definition) => placeRule(definition, place)));
    }
  }
  return rules;
}
