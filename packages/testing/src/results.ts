// Matchers for Playwright and Vitest alike. They read a result by its own convention: MCP content, a flag, or plain text.
import { readReply } from "@webmcp-reference/audit/reply";

interface Verdict {
  pass: boolean;
  message: () => string;
}

const verdict = (pass: boolean, expected: string, result: unknown): Verdict => ({
  pass,
  message: () =>
    `Expected the result ${pass ? "not " : ""}${expected}.\nReceived: ${JSON.stringify(result, null, 2)}`,
});

function refusePromise(result: unknown): void {
  if (typeof Object(result).then === "function")
    throw new TypeError("Await the call before you check its result.");
}

/** Null, which a form gives when it navigates, says nothing either way and is no success. */
export function toSucceed(result: unknown): Verdict {
  refusePromise(result);
  return verdict(
    result !== null && result !== undefined && !readReply(result).hasFailed,
    "to be a success",
    result,
  );
}

/** A string is the failure's `code`, and a pattern is looked for in its message. */
export function toFailWith(result: unknown, expected: string | RegExp): Verdict {
  refusePromise(result);
  const { hasFailed, code, message } = readReply(result);
  const isCode = typeof expected === "string";
  const matches = isCode ? code === expected : message.search(expected) >= 0;
  const wanted = isCode ? `the code "${expected}"` : `a message that matches ${String(expected)}`;
  return verdict(hasFailed && matches, `to be a failure with ${wanted}`, result);
}
