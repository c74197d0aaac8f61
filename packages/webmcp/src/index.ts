// Every layer in one entry.
export { useToolForm, type ToolForm } from "./forms";
export { useHydrated, useTool, useToolButton } from "./react";
export * from "./without-hooks";
