export { defineAction } from "./define-action";
export { defineApproval } from "./define-approval";
export { orUnavailable } from "./or-unavailable";
export { redactError } from "./redact";
