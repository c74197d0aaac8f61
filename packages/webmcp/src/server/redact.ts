const MAX_CAUSES = 4;

/**
 * A copy of a thrown error that is safe to log: its kind, its code and where it was thrown. The message is
 * left out, because a database quotes the query's parameters there, and a parser quotes its input.
 */
export function redactError(thrown: unknown): Error {
  const redacted = new Error(kindsOf(thrown).join(", caused by "));
  const stack = thrown instanceof Error ? (thrown.stack?.replace(thrown.message, "") ?? "") : "";
  redacted.stack = [String(redacted), ...(stack.match(/^ +at .*$/gm) ?? [])].join("\n");
  return redacted;
}

function kindsOf(thrown: unknown, depth = 0): string[] {
  if (!(thrown instanceof Error)) return [typeof thrown];
  const code = "code" in thrown && typeof thrown.code === "string" ? ` ${thrown.code}` : "";
  const causes = thrown.cause === undefined || depth === MAX_CAUSES ? [] : kindsOf(thrown.cause, depth + 1);
  return [thrown.name + code, ...causes];
}
