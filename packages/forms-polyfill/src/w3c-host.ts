import type { WebMCP } from "@w3c/webmcp-polyfill";
import { holdEarlyActivation, runCall } from "./activation.ts";
import { isBuiltIn } from "./host.ts";
import type { Outcome } from "./outcome.ts";
import { type Offer, formNamed } from "./registry.ts";

/*
 * The W3C polyfill turns every result into JSON text and hides every error's message. Chromium's
 * forms give null after a navigation, and say which field was wrong. To carry both through, the
 * caller's side wraps the input under this key, and the form answers with its whole outcome.
 */
const ENVELOPE = "webmcp-forms:input";

/** On each window, so that a same-origin frame's copy of this layer can ask which tools are forms. */
const IS_FORM_TOOL = Symbol.for("webmcp-forms.is-form-tool");

export function isW3cPolyfill(host: object): host is WebMCP.ModelContext {
  const type: unknown = Reflect.get(window, "ModelContext");
  return (
    typeof type === "function" && !isBuiltIn(type) && host instanceof type && "ToolActivatedEvent" in window
  );
}

/** Makes forms behave for callers in the page as Chromium's do. */
export function offerToW3cPolyfill(context: WebMCP.ModelContext): Offer {
  holdEarlyActivation(context);
  relayOutcomes(context);
  return (tool, signal, form) => {
    const announce = (): boolean =>
      context.dispatchEvent(new ToolActivatedEvent("toolactivated", { toolName: tool.name }));
    const execute: WebMCP.ToolExecuteCallback = (input, options) =>
      answer(input, (fields) => runCall(form, fields, options.signal, announce));
    return context.registerTool({ ...tool, execute }, { signal });
  };
}

function relayOutcomes(context: WebMCP.ModelContext): void {
  Object.defineProperty(window, IS_FORM_TOOL, { value: (name: string) => Boolean(formNamed(name)) });
  const prototype: { executeTool: WebMCP.ModelContext["executeTool"] } = Object.getPrototypeOf(context);
  prototype.executeTool = new Proxy(prototype.executeTool, {
    apply(executeTool, receiver, args): Promise<string | null> {
      const [tool, input = {}, options] = args;
      if (typeof input !== "object" || input === null || !belongsToForm(tool)) {
        return Reflect.apply(executeTool, receiver, args);
      }
      return executeTool.call(receiver, tool, { [ENVELOPE]: input }, options).then(readOutcome);
    },
  });
}

/** The form's side. A caller without this layer gets the plain value, or a plain failure. */
async function answer(input: object, run: (input: object) => Promise<Outcome>): Promise<unknown> {
  if (ENVELOPE in input) {
    const outcome = await run(Object(input[ENVELOPE]));
    return "error" in outcome ? outcome : { text: outcome.text };
  }
  const outcome = await run(input);
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value;
}

function readOutcome(json: string): string | null {
  const { text, error }: { text?: string; error?: string } = JSON.parse(json);
  if (error) throw new DOMException(error, "UnknownError");
  return text ?? null;
}

function belongsToForm(tool: WebMCP.Tool): boolean {
  try {
    return Reflect.get(tool.source ?? {}, IS_FORM_TOOL)?.(tool.name);
  } catch {
    // Another origin's tool (forms are never exposed to one), or no tool at all: executeTool() judges both.
    return false;
  }
}
