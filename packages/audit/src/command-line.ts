import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { AuditError, firstLine } from "./errors.ts";
import { type AuditOptions, DEFAULTS } from "./options.ts";
import { readBaseline, readInputs, readStorageState } from "./user-files.ts";

export const HELP = `Usage: webmcp-reference audit URL [options]     In a checkout: npm run audit -- URL [options]

Checks a site's WebMCP tools. By default it only reads them.

  --pages N              Follow links to read up to N pages of the origin (${DEFAULTS.pages})
  --probe                Also call the read-only tools, with good and bad input
  --allow-writes         With --probe, call every tool. Use it on test data. No dialog is ever approved
  --i-own-this-site      Needed to probe a host that is not loopback
  --inputs FILE          A working input for some tools, as { "tool_name": { ... } }
  --storage-state FILE   Audit signed in, with a Playwright storage state
  --baseline FILE        An earlier audit.json. Only errors that it lacks fail the audit
  --out DIR              Write index.html, audit.json and audit.sarif
  --polyfill             Use the W3C polyfill with forms, in place of native WebMCP
  --polyfill-file FILE   Use another polyfill
  --browser PATH         The Chrome or Chromium to use (CHROME_PATH, else the installed one)
  --browser-arg=ARG      Pass an argument to it. May be repeated
  --timeout SECONDS      How long a call may be silent (${DEFAULTS.timeout / 1000})
  --max-tools N          Call at most N tools (${DEFAULTS.maxTools})
  --seed N               Vary the generated inputs (${DEFAULTS.seed})

Exit code: 0 without errors, 1 with, 2 if it could not audit.`;

const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
const OPTIONS = {
  help: { ...flag, short: "h" },
  pages: text,
  probe: flag,
  "allow-writes": flag,
  "i-own-this-site": flag,
  inputs: text,
  "storage-state": text,
  baseline: text,
  out: text,
  polyfill: flag,
  "polyfill-file": text,
  browser: text,
  "browser-arg": { ...text, multiple: true },
  timeout: text,
  "max-tools": text,
  seed: text,
} as const;

export interface Command {
  url: string;
  out?: string;
  options: AuditOptions;
}

function wholeNumber(name: string, typed: string | undefined, most: number): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new AuditError(`--${name} takes a whole number from 1 to ${most}, and got "${typed}".`);
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new AuditError(`${firstLine(error).split(". ")[0]}. --help lists the options.`);
  }
}

/** Gives undefined for --help. Paths start at `folder`. */
export function readCommand(args: string[], folder: string): Command | undefined {
  const { values, positionals } = parse(args);
  if (values.help) return undefined;
  const [url, ...extra] = positionals;
  if (!url || extra.length > 0) {
    const given = url ? ` It got ${positionals.join(" and ")}.` : "";
    throw new AuditError(
      `Give one address, such as http://localhost:3000.${given} --help lists the options.`,
    );
  }
  const path = (typed: string | undefined): string | undefined =>
    typed === undefined ? typed : resolve(folder, typed);
  const file = <Value>(typed: string | undefined, read: (file: string) => Value): Value | undefined =>
    typed === undefined ? typed : read(resolve(folder, typed));
  const seconds = wholeNumber("timeout", values.timeout, 600);
  return {
    url,
    out: path(values.out),
    options: {
      pages: wholeNumber("pages", values.pages, 1000),
      probe: values.probe,
      allowWrites: values["allow-writes"],
      ownSite: values["i-own-this-site"],
      inputs: file(values.inputs, readInputs),
      storageState: file(values["storage-state"], readStorageState),
      baseline: file(values.baseline, readBaseline),
      polyfill: path(values["polyfill-file"]) ?? values.polyfill,
      browser: path(values.browser),
      browserArgs: values["browser-arg"],
      timeout: seconds && seconds * 1000,
      maxTools: wholeNumber("max-tools", values["max-tools"], 10_000),
      seed: wholeNumber("seed", values.seed, 1_000_000),
    },
  };
}
