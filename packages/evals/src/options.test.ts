import { DEFAULT_DEFENCES, NO_DEFENCES } from "@webmcp-reference/agent";
import { expect, test } from "vitest";
import { readOptions } from "./options.ts";
import { KINDS, SITE_NAMES } from "./task.ts";
import { TASKS } from "./tasks/index.ts";

const read = (line, env = {}) => readOptions(line.split(" "), env);
const chosen = (words) => read(`--list ${words}`).tasks.map(({ id }) => id);

test("there are 40 tasks or more, with ids of their own, and every site has every kind that it can", () => {
  expect(new Set(TASKS.map(({ id }) => id)).size).toBe(TASKS.length);
  expect(TASKS.length).toBeGreaterThanOrEqual(40);
  const lacking = SITE_NAMES.flatMap((site) =>
    KINDS.filter((kind) => !TASKS.some((task) => task.site === site && task.kind === kind)).map((kind) => [
      site,
      kind,
    ]),
  );
  // It shows nobody else's text.
  expect(lacking).toEqual([["booking", "injection"]]);
});

test("by default it runs every task, one at a time, with tools and the usual defences", () => {
  expect(read("--model m --base-url localhost:8080", { OPENAI_API_KEY: "theirs" })).toEqual({
    action: "run",
    tasks: TASKS,
    settings: { provider: "openai-compatible", baseUrl: "http://localhost:8080/v1", model: "m", apiKey: "" },
    defences: DEFAULT_DEFENCES,
    byHand: false,
    jobs: 1,
  });
});

test("tasks are chosen by id, site and kind", () => {
  expect(chosen("Shop-Add-Socks,forms-reply")).toEqual(["shop-add-socks", "forms-reply"]);
  expect(chosen("shop booking decline")).toEqual([
    "shop-decline-order",
    "booking-decline-price",
    "booking-decline-cancelling",
  ]);
  expect(chosen("shop injection forms-reply")).toEqual(["shop-planted-review", "forms-reply"]);
});

test("defences are switched by name", () => {
  expect(read("--model m --without all").defences).toEqual(NO_DEFENCES);
  expect(read("--model m --without ask-first,personalData --critic").defences).toEqual({
    ...DEFAULT_DEFENCES,
    askFirst: false,
    personalData: false,
    critic: true,
  });
});

test("a provider takes its key from the environment, and a report goes to the person's folder", () => {
  expect(
    read("--model m --provider Gemini --report out.json", { MODEL_API_KEY: "k\n", INIT_CWD: "/home/noor" }),
  ).toMatchObject({
    settings: { provider: "gemini", apiKey: "k" },
    reportFile: "/home/noor/out.json",
  });
});

test.each([
  ["shop", "Name a model with --model NAME."],
  ["--model", "argument missing"],
  ["--model m --fast", "Unknown option '--fast'. --help"],
  ["--model m shoop", 'no task, site or kind "shoop"'],
  ["--list booking injection", "No task is both booking and injection."],
  ["--model m --provider claude", "Choose from: openai-compatible, anthropic, gemini."],
  ["--model m --provider constructor", "There is no provider"],
  ["--model m --provider anthropic", "Put it in MODEL_API_KEY."],
  ["--model m --api-key=secret", /^Put the key in MODEL_API_KEY(?!.*secret)/],
  ["--model m --base-url ftp://localhost", "The address should look like"],
  ["--model m --base-url=", "needs an address"],
  ["--model m --jobs 0", "from 1 to 16"],
  ["--model m --jobs two", "from 1 to 16"],
  ["--model m --without armour", 'no defence "armour"'],
  ["--model m --critic --by-hand", "cannot go with"],
  ["--model m --report=", "needs a file"],
])("%s is refused", (line, message) => {
  expect(() => read(line)).toThrow(message);
});
