import { fail, type Result } from "../core/result";
import type { OutputOf, Schema, ToolSchema } from "../core/schema";
import { orUnavailable } from "../server/or-unavailable";
import { checkValues, readValues, type FormValues } from "./values";

export interface FormTool<Input extends Schema = Schema<unknown, object>> {
  name: string;
  title: string;
  description: string;
  /** Has one property per named control. The browser makes the advertised schema from the controls. */
  input: Input;
  /** False leaves the filled form for the person to review and send. */
  autosubmit: boolean;
}

export const defineFormTool = <Input extends ToolSchema>(tool: FormTool<Input>): FormTool<Input> => tool;

export interface FormState<Data extends object = object> {
  result: Result<Data>;
  /** Comes back with a failure, so that a page without JavaScript can show the typed text again. */
  values?: FormValues;
}

export type FormAction<Data extends object> = (previous: unknown, data: FormData) => Promise<FormState<Data>>;

export const FORM_UNAVAILABLE = "The site could not finish this. The form keeps its text: try again soon.";

/** The body of a form's server action. Anyone can post to one, so it checks everything again. */
export async function handleForm<Input extends Schema, Data extends object>(
  tool: FormTool<Input>,
  data: FormData,
  execute: (input: OutputOf<Input>) => Promise<Result<Data>>,
): Promise<FormState<Data>> {
  if (!(data instanceof FormData)) return { result: fail("invalid_input", "The input must be form data.") };
  const values = readValues(tool, data);
  const result = await orUnavailable(
    async () => {
      const checked = await checkValues(tool, values);
      return checked.ok ? execute(checked.input) : checked;
    },
    { reply: FORM_UNAVAILABLE, log: `The action of ${tool.name} threw.` },
  );
  return result.ok ? { result } : { result, values };
}
