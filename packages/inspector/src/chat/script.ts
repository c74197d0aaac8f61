import { DEFENCES, type CallEntry, type Conversation } from "@webmcp-reference/agent";
import type { Journey, Step } from "../journeys/format.ts";
import { judge } from "../journeys/match.ts";
import type { Results } from "../journeys/values.ts";

const ID = /^step-(\d+)$/;

/** A call's id names its step, so the script finds its place again after a page load or an injected call. */
export const idOfStep = (index: number): string => `step-${index}`;

function faultOf({ state, result, stoppedBy, told }: CallEntry, step: Step): string | undefined {
  if (stoppedBy) return `The defence “${DEFENCES[stoppedBy].title}” stopped its call.`;
  if (state === "returned") return judge(step.result, result);
  // The null from a form that navigates can be lost with its document.
  if (state === "lost" && step.result === null) return undefined;
  return typeof result === "string" ? result : told;
}

export type Position = { index: number; step: Step; results: Results } | { lastWords: string };

/** What a journey's script does next. End checks are no part of what an agent would call. */
export function positionIn(
  { steps }: Journey,
  { entries }: Conversation,
  isOffered: (tool: string) => boolean,
): Position {
  const made = entries
    .filter((entry) => entry.kind === "call")
    .filter(({ id, state }) => ID.test(id) && state !== "proposed");
  const last = made.at(-1);
  const done = Number(ID.exec(last?.id ?? "")?.[1] ?? -1);
  const fault = last && steps[done] && faultOf(last, steps[done]);
  if (fault) return { lastWords: `The script cannot adapt as a model would, so it ends here. ${fault}` };

  const index = steps.findIndex(
    ({ functionName, optional, isCheck }, at) =>
      at > done && !isCheck && (!optional || isOffered(functionName)),
  );
  const step = steps[index];
  if (!step) return { lastWords: "That is the end of the script." };
  return { index, step, results: new Map(made.map(({ tool, result }) => [tool, result])) };
}
