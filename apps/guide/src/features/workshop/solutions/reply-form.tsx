import { controlProps, defineFormTool, handleForm, ok, text, useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import type { ReplyFormProps } from "#features/workshop/table.ts";

const replyTool = defineFormTool({
  name: "reply",
  title: "Reply to the invitation",
  description: "Fills in a reply to the potluck invitation. The person sends it.",
  autosubmit: false,
  input: z.object({ guest: text({ max: 60, description: "The guest's name" }) }),
});

export function ReplyForm({ onReply }: ReplyFormProps): ReactNode {
  const { formProps, status, result } = useToolForm(
    replyTool,
    (_previous, data) => handleForm(replyTool, data, async (input) => ok(input)),
    { onSuccess: ({ guest }: { guest: string }) => onReply(guest) },
  );
  return (
    <form {...formProps}>
      <label>
        Your name <input {...controlProps(replyTool, "guest")} />
      </label>
      <button className="button">Count me in</button>
      {status === "review" && <button value="decline">Reject</button>}
      <output className="basis-full">
        {status === "review" && "Your agent filled this in. Check it, then send it."}
        {result?.ok === false && result.error}
      </output>
    </form>
  );
}
