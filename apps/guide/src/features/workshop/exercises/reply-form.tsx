import type { ReactNode } from "react";
import type { ReplyFormProps } from "#features/workshop/table.ts";

// Exercise 3: people can use this form, and agents cannot. See docs/workshop.md.
export function ReplyForm({ onReply }: ReplyFormProps): ReactNode {
  return (
    <form action={(data) => onReply(data.get("guest") as string)}>
      <label>
        Your name <input name="guest" required />
      </label>
      <button className="button">Count me in</button>
    </form>
  );
}
