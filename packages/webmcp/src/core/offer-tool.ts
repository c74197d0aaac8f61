import { register, type RegisterOptions } from "../host/register";
import { confirm } from "./confirm";
import type { Tool } from "./define-tool";
import { fail } from "./result";

export type OfferOptions = Partial<RegisterOptions>;

/**
 * Offers `tool` until `signal` aborts. It resolves to true once the tool is registered, and so stays pending
 * in a page that has no WebMCP. It never rejects: a refusal is logged, and gives false.
 */
export function offerTool(tool: Tool, options?: OfferOptions): Promise<boolean>;
export function offerTool<Context>(
  tool: Tool<Context>,
  options: OfferOptions & { context: Context },
): Promise<boolean>;
export async function offerTool(
  tool: Tool<never>,
  options: OfferOptions & { context?: unknown } = {},
): Promise<boolean> {
  const { context, signal: lifetime = new AbortController().signal } = options;

  function run(input: unknown, signal = new AbortController().signal): Promise<unknown> {
    // Some hosts ignore the signal, and keep the tool.
    if (lifetime.aborted) return Promise.resolve(fail("not_found", "The tool is no longer offered."));
    return tool.run(input, {
      context: context as never,
      signal,
      confirm: (request) => confirm(request, AbortSignal.any([signal, lifetime])),
    });
  }

  try {
    return await register(tool, run, { ...options, signal: lifetime });
  } catch (cause) {
    // A registration that is withdrawn before it resolves rejects too.
    if (!lifetime.aborted) console.error(`The tool ${tool.name} could not be registered.`, cause);
    return false;
  }
}
