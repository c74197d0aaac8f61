export { Polyfill } from "./polyfill";
export { useHydrated } from "./use-hydrated";
export { useTool } from "./use-tool";
export { useToolButton } from "./use-tool-button";
