"use client";

import type { Result } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { newSubmission, SUBMISSION } from "#lib/submission.ts";

/** Keeps its value until the form succeeds, so that the server knows a retry for what it is. */
export function SubmissionField({ result }: { result?: Result }): ReactNode {
  const [submission, setSubmission] = useState(() => ({ value: newSubmission(), after: result }));
  if (result?.ok && result !== submission.after) setSubmission({ value: newSubmission(), after: result });
  // The server and the browser each draw a value, and either will do.
  return <input type="hidden" name={SUBMISSION} value={submission.value} suppressHydrationWarning />;
}
