import { visitorCookie } from "@webmcp-reference/site-kit/visitor";

/** Its 400 days are longer than a booking can lie ahead, and the longest that browsers allow. */
export const thisBrowser = visitorCookie("booking_visitor", 400);
