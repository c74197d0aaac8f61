import type { Column } from "../harness/column.ts";
import { MANUAL } from "../targets/index.ts";
import type { Options } from "./options.ts";

/** As one word of a shell's command line. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The options that give this column again. Results get published, so by default paths are placeholders. */
export function rerunOptions({ target }: Pick<Column, "target">, options: Options, real = false): string {
  const given = (name: "browser" | "polyfill" | "rules", placeholder: string): string | undefined =>
    options[name] && `--${name} ${real ? shellWord(options[name]) : placeholder}`;
  return [
    target !== MANUAL && `--target ${target}`,
    options.manual && "--manual",
    options.https && "--https",
    given("browser", "PATH"),
    ...(options["browser-arg"] ?? []).map((flag) =>
      real ? shellWord(`--browser-arg=${flag}`) : "--browser-arg=ARG",
    ),
    given("polyfill", "FILE"),
    given("rules", "DIR"),
  ]
    .filter(Boolean)
    .join(" ");
}
