export { controlProps, toolAttributes } from "./controls";
export { defineFormTool, handleForm, type FormAction, type FormState, type FormTool } from "./form-tool";
export { useToolForm, type ToolForm } from "./use-tool-form";
export { parseValues, readValues, type FormValues } from "./values";
