import { resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  DEFAULT_DEFENCES,
  DEFENCES,
  PROVIDERS,
  tidySettings,
  type Defences,
  type ModelSettings,
} from "@webmcp-reference/agent";
import { defencesByHand } from "./run-task.ts";
import { KINDS, SITE_NAMES, type Task } from "./task.ts";
import { TASKS } from "./tasks/index.ts";

/** Not a provider's usual variable, whose key would then go to whatever address was typed. */
export const KEY_VARIABLE = "MODEL_API_KEY";
const MAX_JOBS = 16;

const dashed = (name: string): string => name.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const SWITCHES = Object.keys(DEFENCES).filter((name) => name !== "critic");

export const USAGE = `Usage: npm run evals -- --model NAME [options] [TASK...]

  TASK              A task's id, a site or a kind. By default, every task
                    Sites: ${SITE_NAMES.join(", ")}. Kinds: ${KINDS.join(", ")}
                    A site and a kind together choose that site's tasks of that kind
  --model NAME      The model, as its provider names it
  --provider NAME   ${Object.keys(PROVIDERS).join(", ")}. By default, the first
  --base-url URL    By default the provider's own, or Ollama's on this machine
  --by-hand         Give the model snapshots and clicks in place of the sites' tools
  --without LIST    Switch defences off: all, or some of
                    ${SWITCHES.map(dashed).join(", ")}
  --critic          Switch the critic on, which asks the model again before a call
  --jobs N          Run N tasks at once, up to ${MAX_JOBS}. By default 1, which gives true times
  --report FILE     Also write the results and transcripts as JSON
  --list            Show the chosen tasks, and run nothing
  --help

The key, if the provider needs one, is read from ${KEY_VARIABLE}.
Exits with 0 if every task passed, 1 if some failed, and 2 if any could not be scored.`;

export interface RunOptions {
  action: "run";
  tasks: Task[];
  settings: Required<ModelSettings>;
  defences: Defences;
  byHand: boolean;
  jobs: number;
  reportFile?: string;
}

export type Options = RunOptions | { action: "list"; tasks: Task[] } | { action: "help" };

const OPTIONS = {
  model: { type: "string" },
  provider: { type: "string", default: "openai-compatible" },
  "base-url": { type: "string" },
  "by-hand": { type: "boolean", default: false },
  without: { type: "string", multiple: true },
  critic: { type: "boolean", default: false },
  jobs: { type: "string", default: "1" },
  report: { type: "string" },
  list: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

const wordsIn = (typed: string[]): string[] =>
  typed.flatMap((one) => one.toLowerCase().split(/[\s,]+/)).filter(Boolean);

/** Throws a sentence that names what is wrong. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const { values, positionals } = parse(args);
  if (values.help) return { action: "help" };
  const tasks = chooseTasks(wordsIn(positionals));
  if (values.list) return { action: "list", tasks };

  const { model, critic, report, "by-hand": byHand } = values;
  if (!model?.trim()) throw new Error("Name a model with --model NAME. --help lists the options.");
  const jobs = Number(values.jobs);
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MAX_JOBS)
    throw new Error(`--jobs must be a whole number from 1 to ${MAX_JOBS}.`);
  if (critic && byHand)
    throw new Error("--critic cannot go with --by-hand: it would see only an element's ref.");
  if (report?.trim() === "") throw new Error("--report needs a file's name.");

  const defences = { ...chooseDefences(wordsIn(values.without ?? [])), critic };
  return {
    action: "run",
    tasks,
    settings: readSettings(values.provider, values["base-url"], model, env[KEY_VARIABLE]),
    defences: byHand ? defencesByHand(defences) : defences,
    byHand,
    jobs,
    // npm runs a script in the project's root, and names the person's folder in INIT_CWD.
    reportFile: report && resolve(env.INIT_CWD ?? "", report),
  };
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  if (args.some((arg) => /^--(api-?)?key(=|$)/.test(arg)))
    throw new Error(`Put the key in ${KEY_VARIABLE}. Other programs can read a command's arguments.`);
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new Error(`${(cause as Error).message.split(/\.\s/)[0]}. --help lists the options.`, { cause });
  }
}

function readSettings(
  typed: string,
  baseUrl: string | undefined,
  model: string,
  apiKey = "",
): RunOptions["settings"] {
  const names = Object.keys(PROVIDERS) as ModelSettings["provider"][];
  const provider = names.find((name) => name === typed.trim().toLowerCase());
  if (!provider) throw new Error(`There is no provider "${typed}". Choose from: ${names.join(", ")}.`);
  // An unset shell variable must not send the key to the default address.
  if (baseUrl?.trim() === "") throw new Error("--base-url needs an address.");
  if (PROVIDERS[provider].needsKey && !apiKey.trim())
    throw new Error(`${PROVIDERS[provider].label} needs a key. Put it in ${KEY_VARIABLE}.`);
  return tidySettings({ provider, baseUrl, model, apiKey });
}

function chooseDefences(words: string[]): Defences {
  const off = words.flatMap((word) => {
    const names = SWITCHES.filter((name) => ["all", dashed(name), name.toLowerCase()].includes(word));
    if (names.length > 0 || word === "critic") return names;
    throw new Error(
      `There is no defence "${word}". Choose all, or from: ${SWITCHES.map(dashed).join(", ")}.`,
    );
  });
  return { ...DEFAULT_DEFENCES, ...Object.fromEntries(off.map((name) => [name, false])) };
}

function chooseTasks(words: string[]): Task[] {
  const unknown = words.find((word) => !TASKS.some(({ id, site, kind }) => [id, site, kind].includes(word)));
  if (unknown) throw new Error(`There is no task, site or kind "${unknown}". --list shows them.`);
  const sites = SITE_NAMES.filter((site) => words.includes(site));
  const kinds = KINDS.filter((kind) => words.includes(kind));
  const hasGroups = words.length === 0 || sites.length + kinds.length > 0;
  const admits = (chosen: string[], name: string): boolean => chosen.length === 0 || chosen.includes(name);

  const tasks = TASKS.filter(
    ({ id, site, kind }) => words.includes(id) || (hasGroups && admits(sites, site) && admits(kinds, kind)),
  );
  if (tasks.length === 0) throw new Error(`No task is both ${sites.join(" or ")} and ${kinds.join(" or ")}.`);
  return tasks;
}
