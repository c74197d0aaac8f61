import { forReader } from "@webmcp-reference/site-kit/for-reader";
import type { Failure } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";

/** Some failures are worded for the agent. These are the person's words for them. */
function wording(failure: Failure): string {
  if (failure.code === "declined") return "Nothing was sent, and your agent's changes were undone.";
  return failure.fields ? "Nothing was sent yet. Please correct the marked fields." : forReader(failure);
}

export function Problem({ failure }: { failure: Failure }): ReactNode {
  const isChoice = failure.code === "declined" || failure.code === "cancelled";
  return (
    <p role="alert" tabIndex={-1} className={isChoice ? "note" : "note border-rust bg-rust-soft"}>
      {wording(failure)}
    </p>
  );
}
