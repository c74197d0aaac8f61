export type Tool = WebMCP.Tool;

/** ModelContext with unchecked arguments, because many rules pass wrong ones on purpose. */
export interface RawContext extends EventTarget {
  registerTool(...parameters: unknown[]): Promise<unknown>;
  getTools(...parameters: unknown[]): Promise<Tool[]>;
  executeTool(...parameters: unknown[]): Promise<string | null>;
  waitForToolsUntil(...parameters: unknown[]): unknown;
  ontoolchange: unknown;
  ontoolactivated: unknown;
  ontoolcancel: unknown;
}

/** Members of the tool dictionary and of the options, in one bag. */
export interface Registration {
  execute?: (input: Record<string, unknown>, options: { signal: AbortSignal }) => unknown;
  exposedTo?: unknown;
  signal?: unknown;
  /** Passes a signal, which `unregister` aborts. */
  removable?: boolean;
  [member: string]: unknown;
}

/** What follows the tool in executeTool(). */
export type CallArguments = [input?: object, options?: { signal?: AbortSignal }];

export interface HeldCall {
  signal: AbortSignal | undefined;
  finish(value: unknown): void;
  fail(reason: unknown): void;
}

export type EventName = "toolchange" | "toolactivated" | "toolcancel";
