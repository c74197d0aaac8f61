import type { Advertised } from "../host/model-context";
import { confirm, type ConfirmRequest } from "./confirm";
import { resultOfControlFlow } from "./control-flow";
import { checkInput, type Checked, type Raw } from "./input";
import { toJsonSchema } from "./json-schema";
import { outputSchemaOf, toResult } from "./output";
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

export interface Tool<Context = undefined, Outcome extends Result = Result> {
  name: string;
  /** Throws if a schema has no JSON form. Only offering the tool calls it, so that costs this tool alone. */
  advertise: () => Advertised;
  /** Checks the input, then executes. It needs no browser unless it asks, and it never rejects. */
  run: (input: unknown, call?: Partial<Call<Context>>) => Promise<Outcome | Failure>;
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

  async function run(sent: unknown, given: Partial<Call<Context>> = {}): Promise<Result> {
    const { signal = new AbortController().signal, show = runUpdate } = given;
    try {
      const parsed = await checkInput(input, sent ?? {});
      if (!parsed.ok) return parsed;
      signal.throwIfAborted();
      const call = {
        confirm: (request: ConfirmRequest) => confirm(request, signal),
        ...given,
        name,
        raw: parsed.raw,
        signal,
        show,
      };
      return await toResult(await execute(parsed.input as never, call as Call<Context>), output);
    } catch (cause) {
      if (signal.aborted) return fail("cancelled", "The call was cancelled.");
      const moved = resultOfControlFlow(cause);
      if (moved) return moved;
      // The cause is for the developer. It may hold details that an agent should not read.
      console.error(`The tool ${name} threw.`, cause);
      return fail("unavailable", "The site could not finish this call. Check the page, then try again.");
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
