export { onToolEvents } from "./host/events";
export { modelContext } from "./host/model-context";
export { callTool, listTools } from "./host/own-agent";
export type { ListedTool } from "./host/page-agent";
export { modelContextReady, polyfillWhenMissing, switchOff } from "./host/polyfill";
