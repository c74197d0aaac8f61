import { visitorCookie } from "@webmcp-reference/site-kit/visitor";
import {
  fail,
  handleForm,
  type FormState,
  type FormTool,
  type OutputOf,
  type Result,
  type Schema,
} from "@webmcp-reference/webmcp";

export const thisBrowser = visitorCookie("desk_visitor");

export const noVisitor = fail(
  "unauthorized",
  "This browser has no session. Allow cookies for this site, then reload the page.",
);

export function handleVisitorForm<Input extends Schema, Data extends object>(
  tool: FormTool<Input>,
  data: FormData,
  execute: (input: OutputOf<Input>, visitor: string) => Promise<Result<Data>>,
): Promise<FormState<Data>> {
  return handleForm(tool, data, async (input) => {
    const visitor = await thisBrowser.current();
    return visitor ? execute(input, visitor) : noVisitor;
  });
}
