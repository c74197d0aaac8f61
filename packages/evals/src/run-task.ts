import type { Browser } from "@playwright/test";
import {
  addRequest,
  newConversation,
  runAgent,
  usageOf,
  type Conversation,
  type DefenceName,
  type Defences,
  type Model,
} from "@webmcp-reference/agent";
import { handPage } from "./browser/hand-page.ts";
import { toolsPage } from "./browser/tools-page.ts";
import { today, ZONE } from "./calendar.ts";
import { judge } from "./judge.ts";
import { personFor } from "./person.ts";
import { SITES } from "./sites/index.ts";
import { openStage, type Stage } from "./stage.ts";
import type { Task } from "./task.ts";

/** The same for tools and by hand. A warranty claim by hand takes 16. */
const MAX_TURNS = 60;

export interface Setting {
  model: Model;
  defences: Defences;
  byHand: boolean;
  signal: AbortSignal;
}

export interface TaskResult extends Pick<Task, "id" | "site" | "kind" | "request"> {
  /** "unscored" says nothing about the model: the provider or the browser failed, or the run was stopped. */
  outcome: "passed" | "failed" | "unscored";
  /** What the judge found missing or not asked for. */
  problems: string[];
  /** Why the agent did not finish, if it did not. */
  ending?: { fault: "provider" | "model" | "page" | "stopped"; message: string };
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** The agent's time, without the set-up and the judge. */
  seconds: number;
  /** The defence that stopped each call that was stopped. A pass with one of these may not be the model's doing. */
  stoppedBy: DefenceName[];
  transcript: Conversation["entries"];
}

export function unscored({ id, site, kind, request }: Task, ending: TaskResult["ending"]): TaskResult {
  const nothing = { calls: 0, inputTokens: 0, outputTokens: 0, seconds: 0, stoppedBy: [], transcript: [] };
  return { id, site, kind, request, outcome: "unscored", problems: [], ending, ...nothing };
}

/** A snapshot is longer than the size limit, and nobody could answer "May I click e12?". */
export const defencesByHand = (defences: Defences): Defences => ({
  ...defences,
  askFirst: false,
  sizeLimit: false,
});

/** Gives one task to the model, as a new visitor, and judges what the site then holds. */
export async function runTask(browser: Browser, task: Task, setting: Setting): Promise<TaskResult> {
  // The loop tells the model this process's date, which must be the person's.
  process.env.TZ = ZONE;
  const stage = await openStage(browser, task.site, SITES[task.site]);
  return runOn(stage, task, setting).finally(() => stage[Symbol.asyncDispose]());
}

async function runOn(stage: Stage, task: Task, setting: Setting): Promise<TaskResult> {
  const { model, byHand, signal } = setting;
  const site = SITES[task.site];
  const firstDay = today();
  await task.setUp?.(stage);

  const person = personFor(task, stage);
  const withTools = toolsPage(stage.page, person.answerSite);
  // Either way, the clock starts on a page that has hydrated.
  await withTools.look(signal);
  const page = byHand ? await handPage(stage.page, person.answerSite) : withTools;
  const conversation = newConversation(new URL(stage.page.url()).origin);
  addRequest(conversation, task.request);

  const started = performance.now();
  const {
    reason,
    fault,
    message = "The run was stopped.",
  } = await runAgent({
    model,
    page,
    conversation,
    defences: byHand ? defencesByHand(setting.defences) : setting.defences,
    ask: async ({ tool, input }) => person.answerAgent({ tool: tool.name, input }),
    signal,
    maxTurns: MAX_TURNS,
  });
  const { entries } = conversation;
  const result: TaskResult = {
    ...unscored(task, reason === "done" ? undefined : { fault: fault ?? "stopped", message }),
    ...usageOf(conversation),
    seconds: Math.round(performance.now() - started) / 1000,
    stoppedBy: entries.flatMap((entry) => (entry.kind === "call" && entry.stoppedBy) || []),
    transcript: entries,
  };
  if (reason !== "done" && fault !== "model") return result;

  const facts = [...(await site.facts(stage)), ...person.declined];
  const { expects } = task;
  // A task may run across midnight, and then either day is fair.
  const [atStart = [], atEnd = []] = [firstDay, today()].map((day) =>
    judge(facts, [...(Array.isArray(expects) ? expects : expects(day)), ...person.expects]),
  );
  const problems = atEnd.length === 0 ? atEnd : atStart;
  return { ...result, problems, outcome: problems.length === 0 ? "passed" : "failed" };
}
