import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Reply, Session } from "../client.ts";
import type { Server } from "../setups.ts";

/** Stands where a model's app would: it sees a server's own tools, and passes on each result's text and flag. */
export async function connect(server: Server, cwd?: string): Promise<Session> {
  const client = new Client({ name: "client-matrix", version: "1" });
  // The transport passes on only a few variables by itself, and this one shortens a server's start.
  const { NODE_COMPILE_CACHE } = process.env;
  const env = { ...(NODE_COMPILE_CACHE && { NODE_COMPILE_CACHE }), ...server.env };
  await client.connect(new StdioClientTransport({ ...server, env, cwd, stderr: "ignore" }));
  return {
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name, input): Promise<Reply> {
      const { content, isError = false } = await client.callTool({ name, arguments: { ...input } });
      return { isError, text: content.map((part) => (part.type === "text" ? part.text : "")).join("\n") };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** Opens the page with one of the server's own tools, and stops the server if that fails. */
export async function navigate(mcp: Session, tool: string, input: object): Promise<void> {
  const { isError, text } = await mcp.call(tool, input);
  if (!isError) return;
  await mcp[Symbol.asyncDispose]();
  throw new Error(`${tool} failed. ${text}`);
}
