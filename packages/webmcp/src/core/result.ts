export type FailureCode =
  | "invalid_input"
  | "not_found"
  | "conflict"
  | "declined"
  | "cancelled"
  | "unauthorized"
  | "rate_limited"
  | "unavailable";

export interface Failure {
  ok: false;
  /** MCP clients look for this, and show a result without it as a success. */
  isError: true;
  code: FailureCode;
  /** A sentence that names the field and the way forward. */
  error: string;
  /** The same problems by path, such as `items[1].size`, for a form to show. */
  fields?: Record<string, string>;
}

/** Browsers hide a thrown error's message from the agent, so a tool returns its failures. */
export type Result<Data extends object = object> = ({ ok: true } & Data) | Failure;

export function ok<Data extends object>(data: Data): { ok: true } & Data {
  return { ok: true, ...data };
}

/** `details` helps the agent recover: near matches, free slots, what is in stock. */
export function fail<Details extends object>(code: FailureCode, error: string, details?: Details): Failure {
  return { ...details, ok: false, isError: true, code, error };
}
