import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toMessages } from "../src/conversation.ts";
import { addRequest, newConversation } from "../src/index.ts";
import { byPortableName } from "../src/portable.ts";
import { chat, ORIGIN, pageWith, script, tool } from "./harness.ts";

const SEEDED = { seed: 17, numRuns: 60 };

test("it follows the tools as they change", async () => {
  const page = pageWith(tool("add", { run: () => (page.tools = [tool("check_out")]).length }));
  const offered = [];
  const decide = (seen) => {
    offered.push(seen.tools.map(({ name }) => name));
    return script(["add"], ["check_out"])(seen);
  };
  await chat({ page, decide });
  expect(offered).toEqual([["add"], ["check_out"], ["check_out"]]);
  expect(page.ran.map(([name]) => name)).toEqual(["add", "check_out"]);
});

test("a page load at any moment repeats no call, and the next document finishes", async () => {
  const decide = script(...[1, 2, 3].map((n) => ["add", { n }]));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 16 }), async (lastChange) => {
    const page = pageWith(tool("add"));
    const conversation = newConversation(ORIGIN);
    addRequest(conversation, "Add three.");
    let changes = 0;
    let saved;
    let ranBefore;
    const onChange = () => {
      if (++changes === lastChange) saved = JSON.stringify(conversation);
      // Whatever ran before the next save has run unrecorded.
      if (changes <= lastChange + 1) ranBefore = page.ran.length;
    };
    await chat({ page, decide, conversation, onChange });
    fc.pre(saved !== undefined);

    page.ran.length = ranBefore;
    const { ending, replies } = await chat({ page, decide, conversation: JSON.parse(saved) });
    expect(ending).toEqual({ reason: "done" });
    expect(page.ran.map(([, { n }]) => n)).toEqual([1, 2, 3]);
    expect(replies.at(-1).text).toBe("Done.");
  });
  await fc.assert(property, SEEDED);
});

test("Stop at any moment makes no further call, and leaves every call with a result", async () => {
  const decide = script(...[1, 2, 3].map((n) => ["add", { n }]));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 12 }), async (lastChange) => {
    const page = pageWith(tool("add"));
    const stop = new AbortController();
    let changes = 0;
    let ranBefore;
    const onChange = () => {
      if (++changes !== lastChange) return;
      ranBefore = page.ran.length;
      stop.abort();
    };
    const { ending, conversation } = await chat({ page, decide, onChange, signal: stop.signal });
    expect(ending).toEqual({ reason: "stopped" });
    expect(page.ran).toHaveLength(ranBefore);
    const parts = toMessages(conversation)
      .slice(1)
      .flatMap(({ content }) => content);
    const ids = (type) => parts.filter((part) => part.type === type).map(({ toolCallId }) => toolCallId);
    expect(ids("tool-result")).toEqual(ids("tool-call"));
  });
  await fc.assert(property, SEEDED);
});

test("Stop reaches a call that waits", async () => {
  const stop = new AbortController();
  const run = (_input, signal) =>
    new Promise((_resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      stop.abort();
    });
  const { ending, calls } = await chat({
    page: pageWith(tool("order", { run })),
    decide: script(["order"]),
    signal: stop.signal,
  });
  expect(ending.reason).toBe("stopped");
  expect(calls).toMatchObject([{ state: "stopped", told: expect.stringContaining("may have taken effect") }]);
});

test("a tool that throws is a failed call, and the run goes on", async () => {
  const run = () => Promise.reject(new Error("The tool is gone."));
  const { ending, calls } = await chat({ page: pageWith(tool("find", { run })), decide: script(["find"]) });
  expect(ending.reason).toBe("done");
  expect(calls).toMatchObject([{ state: "failed", told: "The tool is gone." }]);
});

test("a page that cannot be read ends the run, and says why", async () => {
  const page = { look: () => Promise.reject(new Error("The tab crashed.")) };
  expect((await chat({ page, decide: script() })).ending).toEqual({
    reason: "failed",
    fault: "page",
    message: "The agent could not go on. The tab crashed.",
  });
});

test("the same call with a new result is no loop, but endless turns are", async () => {
  let count = 0;
  const page = pageWith(tool("add", { run: () => ({ count: ++count }) }));
  const { ending } = await chat({ page, decide: () => ({ call: { tool: "add", input: {} } }) });
  expect(ending.message).toContain("30 turns without finishing");
  expect(count).toBe(30);
});

test("every tool gets a name of its own that providers take, and keeps one that they already do", () => {
  const name = fc.oneof(fc.stringMatching(/^[a1._-]{1,3}$/), fc.stringMatching(/^a{62,70}[.b]$/));
  const property = fc.property(fc.array(name, { maxLength: 20 }), (names) => {
    const named = byPortableName(names.map((one) => tool(one)));
    const portable = /^[a-zA-Z_][\w-]{0,63}$/;
    expect(named.size).toBe(names.length);
    for (const alias of named.keys()) expect(alias).toMatch(portable);
    for (const one of names.filter((each) => portable.test(each))) expect(named.get(one).name).toBe(one);
  });
  return fc.assert(property, { ...SEEDED, numRuns: 300 });
});
