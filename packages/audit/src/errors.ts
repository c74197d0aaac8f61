/** The audit could not run. The message is for the user, and names the cause. */
export class AuditError extends Error {
  override name = "AuditError";
}

export const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
