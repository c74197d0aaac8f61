import type { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { firstLine, log } from "./log.ts";

/** After this long without a message, a person has started the bridge by hand. */
const SILENCE_MS = 1000;

export interface Connection {
  /** Never resolves in a process that a client starts only to learn its protocol, and then kills. */
  inUse: Promise<void>;
  closed: Promise<void>;
}

/** Serves whichever version of the protocol the client opens with. */
export function connectStdio(createServer: () => Server): Connection {
  const inUse = Promise.withResolvers<void>();
  const closed = Promise.withResolvers<void>();
  const silence = setTimeout(inUse.resolve, SILENCE_MS);

  const transport = new StdioServerTransport();
  serveStdio(createServer, { transport, onerror: (error) => log(firstLine(error)) });
  const { onmessage, onclose } = transport;
  transport.onmessage = (message) => {
    clearTimeout(silence);
    if (!("method" in message) || message.method !== "server/discover") inUse.resolve();
    onmessage?.(message);
  };
  transport.onclose = () => {
    onclose?.();
    closed.resolve();
  };
  return { inUse: inUse.promise, closed: closed.promise };
}
