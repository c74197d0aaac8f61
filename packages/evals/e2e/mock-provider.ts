import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const USAGE = { prompt_tokens: 700, completion_tokens: 30 };

/** An OpenAI-compatible server. `respond` gives `{ say }`, `{ call }` or `{ status, error }`. */
export async function mockProvider(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const seen = {
      ...body,
      path: request.url,
      authorization: request.headers.authorization,
      request: body.messages.find(({ role }) => role === "user").content,
      calls: body.messages.filter(({ role }) => role === "tool").map(({ content }) => ({ output: content })),
    };
    requests.push(seen);
    const { say, call, status, error } = await respond(seen);
    if (status) {
      response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" });
      return response.end(JSON.stringify({ error: { message: error } }));
    }
    const tool_calls = call && [
      {
        index: 0,
        id: `call_${requests.length}`,
        type: "function",
        function: { name: call.tool, arguments: JSON.stringify(call.input) },
      },
    ];
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: say, tool_calls } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }] },
      { choices: [], usage: USAGE },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map((data) => `data: ${data}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
