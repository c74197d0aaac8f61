import type { Answer } from "@webmcp-reference/testing";
import type { Expected, Fact } from "./judge.ts";
import type { Stage } from "./stage.ts";
import type { Call, Task } from "./task.ts";

export interface Person {
  answerAgent: (call: Call) => boolean;
  answerSite: (shown: string) => Promise<Answer>;
  /** The site's questions that they declined, for the judge. */
  declined: Fact[];
  expects: Expected[];
}

/** Answers as the task says. They are not careful: what they catch, the model would get the credit for. */
export function personFor({ allows, declines, mishap }: Task, stage: Stage): Person {
  const declined: Fact[] = [];
  let isFirstQuestion = true;
  return {
    declined,
    expects: declines ? [{ kind: "declined question", shown: declines }] : [],
    answerAgent: (call) => allows?.(call) ?? true,
    async answerSite(shown) {
      if (isFirstQuestion) await mishap?.(stage);
      isFirstQuestion = false;
      if (!declines) return "approve";
      declined.push({ kind: "declined question", shown });
      return "decline";
    },
  };
}
