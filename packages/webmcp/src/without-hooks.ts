// The root entry as a Server Component has it. Next.js sends the browser every hook that one can reach.
export * from "./core";
export { controlProps, toolAttributes } from "./forms/controls";
export { handleForm, type FormAction, type FormState, type FormTool } from "./forms/form-tool";
export { parseValues, readValues, type FormValues } from "./forms/values";
export { Polyfill } from "./react/polyfill";
export * from "./server";
export { defineAction, defineApproval, defineFormTool, defineTool, parseInput } from "./with-zod";
export * from "./zod";
