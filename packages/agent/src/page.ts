export interface PageTool {
  name: string;
  description: string;
  origin: string;
  inputSchema: object | null;
  annotations: Record<string, boolean | undefined>;
}

/** All that the agent can do to a page. It cannot click or type, so it can never answer a site's dialog. */
export interface AgentPage {
  /** Asked before every turn and every call. It should wait until a page that has just loaded has its tools. */
  look(signal: AbortSignal): Promise<{ url: string; tools: PageTool[] }>;
  /** Gives the parsed result, or null if a form navigated. */
  call(tool: PageTool, input: object, signal: AbortSignal): Promise<unknown>;
}

export interface ProposedCall {
  tool: PageTool;
  input: object;
}

/** The agent's own question to the person. True allows the call. */
export type Ask = (call: ProposedCall, signal: AbortSignal) => Promise<boolean>;
