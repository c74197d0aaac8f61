import type { Advertised } from "../host/model-context";
import { confirm, type ConfirmRequest } from "./confirm";
import { checkInput, type Checked, type Raw } from "./input";
import { toJsonSchema } from "./json-schema";
import { checkOutput, outputSchemaOf, toResult } from "./output";
import { fail, type Failure, type Result } from "./result";
import type { InputOf, OutputOf, Schema, ToolSchema } from "./schema";

/** All three are required, so that each is a decision rather than a default. */
export interface Annotations {
  readOnlyHint: boolean;
  untrustedContentHint: boolean;
  consequentialHint: boolean;
}

export interface Call<Context = undefined> {
  /** The tool's name. */
  name: string;
  /** What was given to `offerTool`, or to `useTool` in the latest render. */
  context: Context;
  /** The input before the schema's transforms. Pass this to an action. */
  raw: Raw;
  /** Aborts when the caller gives up. Pass it to `fetch`. */
  signal: AbortSignal;
  /** Asks the person, and withdraws the question if the caller or the tool goes away. */
  confirm: (request: ConfirmRequest) => Promise<Result>;
  /** Runs an update, such as `router.push`, and resolves once it and its tools are on the page. */
  show: (update: () => unknown) => Promise<void>;
}

export interface ToolDefinition<Input extends Schema, Output extends Schema, Context, Outcome> {
  name: string;
  title?: string;
  description: string;
  annotations: Annotations;
  input: Input;
  /** The data of a success. It is advertised, and it checks the result. */
  output?: Output;
  execute: (input: Checked<OutputOf<Input>>, call: Call<Context>) => Outcome | Promise<Outcome>;
}

export type OutcomeFor<Output extends Schema> = Result<InputOf<Output> & object> | void;

/** What `run` gives for a tool whose `execute` returns `Outcome`. */
export type ResultOf<Outcome> = Outcome extends Result ? Outcome : { ok: true };

export interface RunOptions<Context> extends Partial<Omit<Call<Context>, "name" | "raw">> {
  /** For a framework: called the moment `execute` returns, to draw what it changed. */
  draw?: () => void;
  /** For a framework: gives the result that a throw stands for, if it is no error. */
  recover?: (thrown: unknown) => Promise<Result | undefined>;
}

export interface Tool<Context = undefined, Outcome extends Result = Result> {
  name: string;
  /** Throws if a schema has no JSON form. Only offering the tool calls it, so that costs this tool alone. */
  advertise: () => Advertised;
  /** Checks the input, then executes. It needs no browser unless it asks, and it never rejects. */
  run: (input: unknown, options?: RunOptions<Context>) => Promise<Outcome | Failure>;
}

async function runUpdate(update: () => unknown): Promise<void> {
  await update();
}

/** One schema gives the advertised JSON Schema, the run-time check and the type of the input. */
export function defineTool<
  Input extends ToolSchema,
  Outcome extends OutcomeFor<Output>,
  Context = undefined,
  Output extends ToolSchema = ToolSchema,
>({
  input,
  output,
  execute,
  ...described
}: ToolDefinition<Input, Output, Context, Outcome>): Tool<Context, ResultOf<Outcome>> {
  const { name } = described;

  async function run(sent: unknown, given: RunOptions<Context> = {}): Promise<Result> {
    const { context, signal = new AbortController().signal, show = runUpdate } = given;
    const ask = given.confirm ?? ((request) => confirm(request, signal));
    try {
      // Each needless `await` slows the call, and the second would let React schedule another render.
      const checking = checkInput(input, sent ?? {});
      const parsed = checking instanceof Promise ? await checking : checking;
      if (!parsed.ok) return parsed;
      signal.throwIfAborted();
      const call = { name, context: context as Context, raw: parsed.raw, signal, confirm: ask, show };
      const executing = execute(parsed.input as never, call);
      const returned = Object(executing).then ? await executing : executing;
      given.draw?.();
      return toResult(output ? await checkOutput(returned, output) : returned);
    } catch (cause) {
      if (signal.aborted) return fail("cancelled", "The call was cancelled.");
      const recovered = await given.recover?.(cause);
      if (recovered) return recovered;
      // The cause is for the developer. It may hold details that an agent should not read.
      console.error(`The tool ${name} threw.`, cause);
      return fail("unavailable", "That could not be finished. Check the page, then try again.");
    }
  }

  return {
    name,
    run: run as Tool<Context, ResultOf<Outcome>>["run"],
    advertise: () => ({
      ...described,
      inputSchema: { type: "object", ...toJsonSchema(input, "input") },
      outputSchema: output && outputSchemaOf(output),
    }),
  };
}
