/** The tool library's codes, for a host that takes failures as results. */
export type Failure = { error: string; code: "invalid_input" | "cancelled" | "not_found" | "unavailable" };

/** How a call ended. `text` is what the caller reads; a form that navigated has none. */
export type Outcome = { value: unknown; text?: string } | Failure;

export const invalid = (error: string): Failure => ({ error, code: "invalid_input" });
export const cancelled = (error: string): Failure => ({ error, code: "cancelled" });
export const broken = (error: string): Failure => ({ error, code: "unavailable" });
