// Each provider's streaming format and errors, as its API reference gives them. A reply costs 100 tokens in and 7 out.
const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

const chunk = (delta, finish_reason = null) =>
  data({
    id: "chatcmpl-1",
    object: "chat.completion.chunk",
    created: 1,
    model: "m",
    choices: [{ index: 0, delta, finish_reason }],
  });

const openAi = {
  settings: { provider: "openai-compatible", baseUrl: "https://models.example/v1" },
  url: "https://models.example/v1/chat/completions",
  keyIn: (headers) => headers.get("authorization")?.replace("Bearer ", ""),
  reply: ({ text, calls = [], cut }) => [
    chunk({ role: "assistant", content: "" }),
    ...(text ? halves(text).map((content) => chunk({ content })) : []),
    ...calls.flatMap(({ name, json }, index) => [
      chunk({
        tool_calls: [{ index, id: `call_${index}`, type: "function", function: { name, arguments: "" } }],
      }),
      ...halves(json).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
    chunk({}, cut ? "length" : calls.length ? "tool_calls" : "stop"),
    data({
      id: "chatcmpl-1",
      choices: [],
      usage: { prompt_tokens: 100, completion_tokens: 7, total_tokens: 107 },
    }),
    "data: [DONE]\n\n",
  ],
  streamError: data({ error: { message: "Overloaded", type: "server_error", param: null, code: null } }),
  errors: {
    key: (key) => [
      401,
      {
        error: {
          message: `Incorrect API key provided: ${key}.`,
          type: "invalid_request_error",
          param: null,
          code: "invalid_api_key",
        },
      },
    ],
    model: [404, { error: { message: "model 'm' not found", type: "api_error", param: null, code: null } }],
    overflow: [
      400,
      {
        error: {
          message: "This model's maximum context length is 8192 tokens.",
          type: "invalid_request_error",
          param: "messages",
          code: "context_length_exceeded",
        },
      },
    ],
    rate: [
      429,
      {
        error: { message: "Rate limit reached", type: "requests", param: null, code: "rate_limit_exceeded" },
      },
    ],
    outage: [503, { error: { code: 503, message: "Loading model", type: "unavailable_error" } }],
  },
  toolsIn: (body) => body.tools.map(({ function: { name, parameters } }) => [name, parameters]),
  resultsIn: (body) => body.messages.filter(({ role }) => role === "tool").map(({ content }) => content),
};

const event = (type, rest) => `event: ${type}\n${data({ type, ...rest })}`;
const block = (index, content_block, deltas) => [
  event("content_block_start", { index, content_block }),
  ...deltas.map((delta) => event("content_block_delta", { index, delta })),
  event("content_block_stop", { index }),
];
const anthropicError = (type, message) => ({ type: "error", error: { type, message } });

const anthropic = {
  settings: { provider: "anthropic" },
  url: "https://api.anthropic.com/v1/messages",
  keyIn: (headers) => headers.get("x-api-key"),
  reply: ({ text, calls = [], cut }) => [
    event("message_start", {
      message: {
        id: "msg_1",
        type: "message",
        role: "assistant",
        content: [],
        model: "m",
        usage: { input_tokens: 100, output_tokens: 1 },
      },
    }),
    event("ping"),
    ...(text
      ? block(
          0,
          { type: "text", text: "" },
          halves(text).map((part) => ({ type: "text_delta", text: part })),
        )
      : []),
    ...calls.flatMap(({ name, json }, index) =>
      block(
        index + 1,
        { type: "tool_use", id: `toolu_${crypto.randomUUID()}`, name, input: {} },
        halves(json).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ),
    ),
    event("message_delta", {
      delta: {
        stop_reason: cut ? "max_tokens" : calls.length ? "tool_use" : "end_turn",
        stop_sequence: null,
      },
      usage: { output_tokens: 7 },
    }),
    event("message_stop"),
  ],
  streamError: event("error", anthropicError("overloaded_error", "Overloaded")),
  errors: {
    key: () => [401, anthropicError("authentication_error", "invalid x-api-key")],
    model: [404, anthropicError("not_found_error", "model: m")],
    overflow: [
      400,
      anthropicError("invalid_request_error", "prompt is too long: 200001 tokens > 200000 maximum"),
    ],
    rate: [429, anthropicError("rate_limit_error", "Your account has hit a rate limit.")],
    outage: [529, anthropicError("overloaded_error", "Overloaded")],
  },
  toolsIn: (body) => body.tools.map(({ name, input_schema }) => [name, input_schema]),
  resultsIn: (body) =>
    body.messages
      .flatMap(({ content }) => content)
      .flatMap((part) => (part.type === "tool_result" ? part.content : [])),
};

const candidate = (parts, more) => ({
  candidates: [{ content: { role: "model", parts }, index: 0, ...more }],
});
const googleError = (code, status, message, details) => [code, { error: { code, message, status, details } }];

const gemini = {
  settings: { provider: "gemini" },
  url: /^https:\/\/generativelanguage\.googleapis\.com\/v1beta\/models\/m:streamGenerateContent/,
  keyIn: (headers) => headers.get("x-goog-api-key"),
  reply({ text, calls = [], cut }) {
    const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 7, totalTokenCount: 107 };
    const end = (parts, finishReason) => data({ ...candidate(parts, { finishReason }), usageMetadata });
    const said = text ? halves(text).map((part) => data(candidate([{ text: part }]))) : [];
    // Gemini parses a call itself, and drops one that does not parse.
    if (calls.some(({ json }) => !json.endsWith("}"))) return [end([], "MALFORMED_FUNCTION_CALL")];
    const parts = calls.map(({ name, json }) => ({
      functionCall: { name, args: JSON.parse(json) },
      thoughtSignature: "c2lnbmVk",
    }));
    return [...said, end(parts, cut ? "MAX_TOKENS" : "STOP")];
  },
  streamError: data(googleError(503, "UNAVAILABLE", "Overloaded")[1]),
  errors: {
    key: () =>
      googleError(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.", [
        {
          "@type": "type.googleapis.com/google.rpc.ErrorInfo",
          reason: "API_KEY_INVALID",
          domain: "googleapis.com",
        },
      ]),
    model: googleError(404, "NOT_FOUND", "models/m is not found for API version v1beta."),
    overflow: googleError(
      400,
      "INVALID_ARGUMENT",
      "The input token count (1048577) exceeds the maximum number of tokens allowed (1048576).",
    ),
    rate: googleError(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota."),
    outage: googleError(503, "UNAVAILABLE", "The model is overloaded."),
  },
  toolsIn: (body) =>
    body.tools[0].functionDeclarations.map(({ name, parametersJsonSchema }) => [name, parametersJsonSchema]),
  resultsIn: (body) =>
    body.contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) =>
        functionResponse ? JSON.stringify(functionResponse.response).replaceAll('\\"', '"') : [],
      ),
};

export const WIRES = { "an OpenAI-compatible server": openAi, Anthropic: anthropic, Gemini: gemini };
