// The functions that take a schema, as the root entry gives them: each also takes Zod Mini's as it is.
import * as core from "./core";
import type { OutcomeFor, ResultOf, ToolDefinition } from "./core/define-tool";
import type { Schema, ToolSchema } from "./core/schema";
import * as forms from "./forms/form-tool";
import * as server from "./server";
import { fromZod } from "./zod";

export function defineTool<
  Input extends Schema,
  Outcome extends OutcomeFor<Output>,
  Context = undefined,
  Output extends Schema = Schema,
>(tool: ToolDefinition<Input, Output, Context, Outcome>): core.Tool<Context, ResultOf<Outcome>> {
  const schemas = { input: fromZod(tool.input), output: tool.output && fromZod(tool.output) };
  return core.defineTool<Input & ToolSchema, Outcome, Context, Output & ToolSchema>({ ...tool, ...schemas });
}

export const defineFormTool = <Input extends Schema>(tool: forms.FormTool<Input>): forms.FormTool<Input> =>
  forms.defineFormTool({ ...tool, input: fromZod(tool.input) });

export const parseInput: typeof core.parseInput = (schema, sent) => core.parseInput(fromZod(schema), sent);

export const defineAction: typeof server.defineAction = (schema, handler) =>
  server.defineAction(fromZod(schema), handler);

export const defineApproval: typeof server.defineApproval = (schema, steps) =>
  server.defineApproval(fromZod(schema), steps);
