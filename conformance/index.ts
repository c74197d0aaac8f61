// What a file of rules imports, as "webmcp-reference/conformance".
export type { Doc } from "./harness/doc.ts";
export { PreconditionFailed } from "./harness/errors.ts";
export type { Page } from "./harness/page/page.ts";
export { UNDEFINED } from "./harness/page/protocol.ts";
export { documented, observed, required, type Scene } from "./harness/rule.ts";
export * from "./rules/prerequisites.ts";
export * from "./rules/scenes.ts";
