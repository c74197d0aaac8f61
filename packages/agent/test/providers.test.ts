import { http, HttpResponse } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { addRequest, createModel, usageOf } from "../src/index.ts";
import { chat, pageWith, tool } from "./harness.ts";
import { WIRES } from "./wires.ts";

const KEY = "invented-key-123";
const FIND = { name: "find", json: '{"product":"bell"}' };
const server = setupServer();

beforeAll(() => {
  server.listen({ onUnhandledFrame: "error" });
  vi.stubGlobal("AI_SDK_LOG_WARNINGS", false);
});
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

const stream = (body) => new HttpResponse(body, { headers: { "Content-Type": "text/event-stream" } });
const refusal =
  ([status, body], wait = "0") =>
  () =>
    HttpResponse.json(body, { status, headers: { "Retry-After": wait } });

/** A reply up to and including its first words. */
function opening(wire) {
  const parts = wire.reply({ text: "One moment, please." });
  return parts.slice(0, parts.findIndex((part) => part.includes("One")) + 1).join("");
}

/** Gives each answer in turn, and the last for ever. An answer is a reply, or a function that makes the response. */
function provide(wire, ...answers) {
  const requests = [];
  server.use(
    http.post(wire.url, async ({ request }) => {
      const answer = answers[requests.length] ?? answers.at(-1);
      requests.push({
        url: request.url,
        headers: request.headers,
        body: await request.json(),
        at: performance.now(),
      });
      return typeof answer === "function" ? answer() : stream(wire.reply(answer).join(""));
    }),
  );
  return { requests, model: createModel({ ...wire.settings, model: "m", apiKey: KEY }) };
}

describe.each(Object.entries(WIRES))("with %s", (_name, wire) => {
  test("a reply streams, its calls are made in order, and their results go back", async () => {
    const { model, requests } = provide(
      wire,
      { text: "Looking.", calls: [FIND, { name: "add", json: "{}" }] },
      { text: "It is $12." },
    );
    const page = pageWith(tool("find", { run: () => ({ price: 12 }) }), tool("add"));
    const conversation = { origin: "https://shop.example", entries: [{ kind: "request", text: "A bell?" }] };
    const shown = new Set();
    const onChange = () => shown.add(conversation.entries.at(-1).text);

    const { ending } = await chat({ model, page, conversation, onChange });
    expect(ending).toEqual({ reason: "done" });
    expect(page.ran).toEqual([
      ["find", { product: "bell" }],
      ["add", {}],
    ]);
    expect(wire.resultsIn(requests[1].body)).toEqual([
      expect.stringContaining('{"price":12}'),
      expect.stringContaining('{"ok":true}'),
    ]);
    expect([...shown]).toEqual(expect.arrayContaining(["It is", "It is $12."]));
    expect(usageOf(conversation)).toEqual({ calls: 2, inputTokens: 200, outputTokens: 14 });
  });

  test("the key goes in its header and nowhere else", async () => {
    const { model, requests } = provide(wire, { text: "Hello." });
    const { conversation } = await chat({ model });
    const [{ url, headers, body }] = requests;
    expect(wire.keyIn(headers)).toBe(KEY);
    expect(JSON.stringify([url, body, conversation])).not.toContain(KEY);
  });

  test("odd names and schemas are sent as providers take them, and can be called", async () => {
    const { model, requests } = provide(
      wire,
      { calls: [{ name: "cart_add", json: "{}" }] },
      { text: "Done." },
    );
    const page = pageWith(
      tool("cart.add", { inputSchema: { properties: { items: { type: "array" } } } }),
      tool("7", { inputSchema: null }),
    );
    await chat({ model, page });
    expect(wire.toolsIn(requests[0].body)).toEqual([
      ["cart_add", { type: "object", properties: { items: { type: "array", items: {} } } }],
      ["_7", { type: "object", properties: {} }],
    ]);
    expect(page.ran).toEqual([["cart.add", {}]]);
    expect(JSON.stringify(requests[1].body)).not.toContain('"cart.add"');
  });

  test("a choice of inputs at the top of a schema is sent as one object", async () => {
    const { model, requests } = provide(wire, { text: "Hello." });
    const [id, name] = [{ type: "number" }, { type: "string" }];
    const anyOf = [{ properties: { id }, required: ["id"] }, { properties: { name } }];
    await chat({ model, page: pageWith(tool("find", { inputSchema: { anyOf } })) });
    expect(wire.toolsIn(requests[0].body)).toEqual([["find", { type: "object", properties: { id, name } }]]);
  });

  test("a name that the model made up goes back as one that providers take", async () => {
    const { model, requests } = provide(wire, { calls: [{ ...FIND, name: "shop.find" }] }, { text: "No." });
    await chat({ model });
    expect(JSON.stringify(requests[1].body)).not.toContain('"shop.find"');
    expect(wire.resultsIn(requests[1].body)).toEqual([expect.stringContaining("no tool named shop.find")]);
  });

  test("a wrong key ends it at once, and is not repeated in the message", async () => {
    const { model, requests } = provide(wire, refusal(wire.errors.key(KEY)));
    const { ending } = await chat({ model });
    expect(ending).toMatchObject({
      reason: "failed",
      fault: "provider",
      message: expect.stringContaining("did not accept the key"),
    });
    expect(ending.message).not.toContain(KEY);
    expect(requests).toHaveLength(1);
  });

  test.each([
    ["an unknown model", refusal(wire.errors.model), 1, /no such model or address.*It said: model/],
    ["a lasting rate limit", refusal(wire.errors.rate), 3, /rate limit or a quota/],
    ["a lasting outage", refusal(wire.errors.outage), 3, /overloaded or failing \(HTTP 5/],
    ["an unreachable address", () => HttpResponse.error(), 1, /^https:\S+ could not be reached/],
    [
      "a redirect",
      () => HttpResponse.redirect("https://elsewhere.example/", 307),
      1,
      /redirects, and the key is not sent on/,
    ],
    [
      "a web page in the model's place",
      () => HttpResponse.html("<h1>Welcome</h1>"),
      1,
      /answered with a web page/,
    ],
    ["a stream that breaks off", () => stream(opening(wire)), 1, /Try again/],
    ["an error in mid-stream", () => stream(opening(wire) + wire.streamError), 1, /Try again/],
  ])("%s ends it with a clear message", async (_fault, answer, tries, message) => {
    const { model, requests } = provide(wire, answer);
    const { ending } = await chat({ model });
    expect(ending).toEqual({ reason: "failed", fault: "provider", message: expect.stringMatching(message) });
    expect(requests).toHaveLength(tries);
  });

  test("a passing rate limit is waited out, for as long as the provider asks", async () => {
    const { model, requests } = provide(wire, refusal(wire.errors.rate, "0.3"), { text: "Hello." });
    expect((await chat({ model })).ending).toEqual({ reason: "done" });
    expect(requests[1].at - requests[0].at).toBeGreaterThan(290);
  });

  test("after a failure the same request carries on, and no call is made twice", async () => {
    const { model } = provide(wire, { calls: [FIND] }, refusal(wire.errors.key(KEY)), { text: "Found." });
    const page = pageWith(tool("find"));
    const { conversation } = await chat({ model, page });
    const { ending, replies } = await chat({ model, page, conversation });
    expect(ending).toEqual({ reason: "done" });
    expect(replies.map(({ text }) => text)).toEqual(["", "Found."]);
    expect(page.ran).toHaveLength(1);
  });

  test("malformed calls end it with a clear message, and reach no tool", async () => {
    const { model } = provide(
      wire,
      { calls: [{ name: "find", json: '{"product":"be' }] },
      { calls: [{ name: "find", json: "[1]" }] },
    );
    const page = pageWith(tool("find"));
    const { ending } = await chat({ model, page });
    expect(ending).toEqual({
      reason: "failed",
      fault: "model",
      message: expect.stringContaining("malformed"),
    });
    expect(page.ran).toEqual([]);
  });

  test("a model that names a missing tool is told so, and may recover", async () => {
    const { model, requests } = provide(
      wire,
      { calls: [{ ...FIND, name: "search" }] },
      { calls: [FIND] },
      { text: "Found." },
    );
    expect((await chat({ model })).ending).toEqual({ reason: "done" });
    expect(wire.resultsIn(requests[1].body)).toEqual([expect.stringContaining("no tool named search")]);
  });

  test.each([
    ["loops", { calls: [FIND] }, /in a loop: it called find 3 times/],
    ["runs out of tokens", { text: "I will", cut: true }, /ran out of tokens/],
    [
      "writes its call as text",
      { text: '{"name": "find", "arguments": {}}' },
      /malformed call to find as text/,
    ],
    ["outgrows its context", refusal(wire.errors.overflow), /no longer fits the model's context/],
    ["says nothing", {}, /reply was empty/],
  ])("a model that %s ends with a clear message", async (_fault, reply, message) => {
    const { ending } = await chat({ model: provide(wire, reply).model });
    expect(ending).toEqual({ reason: "failed", fault: "model", message: expect.stringMatching(message) });
  });

  test("Stop ends a reply that is still streaming, and the chat can go on", async () => {
    const endless = () =>
      stream(new ReadableStream({ start: (body) => body.enqueue(new TextEncoder().encode(opening(wire))) }));
    const { model } = provide(wire, endless, { text: "Hello." });
    const stop = new AbortController();
    const conversation = { origin: "https://shop.example", entries: [{ kind: "request", text: "A bell?" }] };
    const onChange = () => conversation.entries[1]?.text && stop.abort();

    expect((await chat({ model, conversation, onChange, signal: stop.signal })).ending).toEqual({
      reason: "stopped",
    });
    addRequest(conversation, "Say hello instead.");
    const { replies } = await chat({ model, conversation });
    expect(replies.map(({ text }) => text)).toEqual(["One momen", "Hello."]);
  });
});

test("Gemini gets its thought signature back, from a conversation that was saved as JSON", async () => {
  const { model, requests } = provide(WIRES.Gemini, { calls: [FIND] }, { text: "Found." });
  const { conversation } = await chat({ model, maxTurns: 1 });
  await chat({ model, conversation: JSON.parse(JSON.stringify(conversation)) });
  expect(requests[1].body.contents[1].parts).toMatchObject([{ thoughtSignature: "c2lnbmVk" }]);
});

test("Anthropic is told that the request comes from a page, and which results are errors", async () => {
  const { model, requests } = provide(WIRES.Anthropic, { calls: [FIND] }, { text: "None." });
  await chat({ model, page: pageWith(tool("find", { run: () => ({ ok: false }) })) });
  expect(requests[0].headers.get("anthropic-dangerous-direct-browser-access")).toBe("true");
  expect(requests[1].body.messages.at(-1).content).toMatchObject([{ is_error: true }]);
});

test("the roles still alternate after requests that were never answered", async () => {
  const wire = WIRES["an OpenAI-compatible server"];
  const refused = refusal(wire.errors.key(KEY));
  const { model, requests } = provide(wire, refused, { calls: [FIND] }, refused, { text: "Hello." });
  const { conversation } = await chat({ model });
  for (const request of ["Find it.", "Say hello.", "Thanks."]) {
    addRequest(conversation, request);
    await chat({ model, conversation });
  }
  const roles = requests.at(-1).body.messages.map(({ role }) => role);
  expect(roles.join(" ")).toBe("system user assistant user assistant tool assistant user assistant user");
});

test("a server that takes the request and never answers is given up on", async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { model } = provide(WIRES.Anthropic, () => {
    vi.advanceTimersByTime(180_000);
    return new Promise(() => {});
  });
  expect((await chat({ model })).ending).toMatchObject({
    fault: "provider",
    message: expect.stringContaining("stopped answering"),
  });
});
