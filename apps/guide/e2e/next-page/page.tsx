"use client";

import { controlProps, defineTool, useTool, useToolForm } from "@/webmcp";
import { charge, leave, leaveByForm } from "./actions";
import { chargeInput, leaveForm } from "./tools";

const annotations = { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false };
const about = (name: string) => ({ name, description: `${name} </script>`, annotations });

const chargeTool = defineTool({
  ...about("charge"),
  input: chargeInput,
  execute: (_input, { raw }) => charge(raw),
});
const leaveTool = defineTool({
  ...about("leave_by_script"),
  input: leaveForm.input,
  execute: (_input, { raw }) => leave(raw),
});

// The build fails unless checked input, which is in cents already, is a type error for the action.
type CheckedInput = Parameters<Parameters<typeof defineTool<typeof chargeInput, void>>[0]["execute"]>[0];
false satisfies CheckedInput extends Parameters<typeof charge>[0] ? true : false;

export default function More() {
  useTool(chargeTool);
  useTool(leaveTool);
  return (
    <form {...useToolForm(leaveForm, leaveByForm).formProps}>
      <input {...controlProps(leaveForm, "to")} />
    </form>
  );
}
