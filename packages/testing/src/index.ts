export { Agent, type AgentOptions, type PendingCall, type Reply, type ToolInfo } from "./agent.ts";
export * from "./audit.ts";
export { type Answer, dialogButton } from "./dialog.ts";
export { expect } from "./expect.ts";
export { argsFor, type Runtime, test, type WebMcpOptions } from "./fixture.ts";
