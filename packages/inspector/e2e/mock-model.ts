import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { WIRES } from "../../agent/test/wires.ts";

export const calls = (name, input = {}) => ({
  calls: [{ name, json: typeof input === "string" ? input : JSON.stringify(input) }],
});
export const says = (text) => ({ text });

function wireOf(path) {
  if (path.endsWith("/messages")) return WIRES.Anthropic;
  return path.includes(":streamGenerateContent") ? WIRES.Gemini : WIRES["an OpenAI-compatible server"];
}

/** A provider on this machine, in the format that a request's path asks for. It plays its `replies` in order. */
export async function startMockModel() {
  const replies = [];
  const requests = [];
  const server = createServer(async (request, response) => {
    response
      .setHeader("Access-Control-Allow-Origin", "*")
      .setHeader("Access-Control-Allow-Headers", "*, authorization");
    if (request.method === "OPTIONS") return response.end();
    const wire = wireOf(request.url);
    const body = await json(request);
    const key = wire.keyIn(new Headers(request.headers));
    const tools = wire.toolsIn(body).map(([name]) => name);
    const seen = { path: request.url, key, tools, results: wire.resultsIn(body), body, isClosed: false };
    requests.push(seen);
    response.on("close", () => (seen.isClosed = true));

    const reply = replies.shift() ?? says("The mock has no more replies.");
    if (reply.error) {
      const [status, error] = wire.errors[reply.error](key);
      return response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(error));
    }
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    for (const [index, chunk] of wire.reply(reply).entries()) {
      // In OpenAI's format, that is after the first half of the text.
      if (index === 2) await reply.heldUntil;
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    port,
    address: `http://localhost:${port}/v1`,
    replies,
    requests,
    async close() {
      server.closeAllConnections();
      if (server.listening) await once(server.close(), "close");
    },
  };
}
