import { vi } from "vitest";

/** What `registerTool` takes. */
export interface BareTool {
  name: string;
  execute(input: never, options: { signal: AbortSignal }): unknown;
}

/** What this project's `defineTool` gives. */
export interface DefinedTool {
  name: string;
  run(input: unknown, options: never): Promise<unknown>;
}

type Answer = "approve" | "decline";

export interface CallOptions {
  /** The person's answer to `confirm`. A function gets the question. With it the tool must ask, and without it must not. */
  answer?: Answer | ((question: unknown) => Answer);
  signal?: AbortSignal;
  /** For a defined tool: what `useTool` or `offerTool` would give it. */
  context?: unknown;
}

const DECLINED = { ok: false, isError: true, code: "declined", error: "The person declined." };

/** A browser passes input and results as JSON, so a Date or an undefined member does not survive. */
function throughJson(value: unknown, what: string): unknown {
  const text = JSON.stringify(value);
  if (text === undefined) throw new TypeError(`${what} is ${typeof value}, which cannot be written as JSON.`);
  return JSON.parse(text);
}

/** Calls a tool with no browser. Unlike a browser, it passes on what the tool throws. */
export async function callTool<Result = Record<string, unknown>>(
  tool: BareTool | DefinedTool,
  input: object = {},
  { answer, context, signal = new AbortController().signal }: CallOptions = {},
): Promise<Result> {
  signal.throwIfAborted();
  const questions: unknown[] = [];
  const approves = (question: unknown): boolean => {
    questions.push(question);
    return (typeof answer === "function" ? answer(question) : answer) === "approve";
  };
  const sent = throughJson(input, "The input") as never;
  const confirm = async (question: unknown): Promise<object> =>
    approves(question) ? { ok: true } : DECLINED;

  const usual = globalThis.confirm;
  vi.stubGlobal("confirm", approves);
  try {
    const result = await ("run" in tool
      ? tool.run(sent, { context, signal, confirm } as never)
      : tool.execute(sent, { signal }));
    if (!answer && questions.length > 0)
      throw new Error(`${tool.name} asked ${JSON.stringify(questions[0])}. Give an answer.`);
    if (answer && questions.length === 0)
      throw new Error(`${tool.name} asked nothing, and gave ${JSON.stringify(result)}`);
    return throughJson(result, `The result of ${tool.name}`) as Result;
  } finally {
    vi.stubGlobal("confirm", usual);
  }
}
