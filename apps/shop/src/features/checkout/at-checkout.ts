import { fail } from "@webmcp-reference/webmcp";

export const isAtCheckout = (): boolean => location.pathname === "/checkout";

/** A tool that is listed before it can succeed must name the call that comes first. */
export const NOT_AT_CHECKOUT = fail("conflict", "The checkout is not open. Call start_checkout first.");
