import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CHAT_TRANSITIONS, firstChat } from "./state.ts";

const ORIGIN = "https://shop.example";
const conversation = { origin: ORIGIN, entries: [{ kind: "request", text: "Hello." }] };

/** The values that each transition is tried with. One that takes none has an empty list. */
const DETAILS = {
  arrived: [],
  viewChosen: ["Model"],
  providerChosen: ["anthropic", "openai-compatible"],
  addressTyped: ["http://localhost:1", "http://localhost:2"],
  modelTyped: ["m"],
  keyChanged: ["first", "second", undefined],
  keyShared: [{ padId: "pad", bytes: [1], expires: 1 }],
  defencesChanged: [{ askFirst: false }],
  originsTyped: ["a.example"],
  draftTyped: ["Buy a bell."],
  draftRefused: ["No model."],
  draftSent: [],
  resumed: [],
  journeyChosen: [1],
  recordingBegan: ["Recorded."],
  siteSetUp: [],
  conversationGrew: [conversation],
  asked: [{ id: "1", tool: "buy", origin: ORIGIN, input: {} }],
  answered: [],
  ended: [{ reason: "done" }, { reason: "failed", fault: "model" }],
  cleared: [],
  practiceBegan: ["critic"],
  practiceGrew: [conversation],
  practiceEnded: [{ succeeded: true, verdict: "It succeeded." }, undefined],
};

const events = Object.entries(DETAILS).flatMap(([name, values]) =>
  values.length > 0 ? values.map((value) => [name, value]) : [[name]],
);

test("every transition is tried here", () => {
  expect(Object.keys(DETAILS).toSorted()).toEqual(Object.keys(CHAT_TRANSITIONS).toSorted());
});

function check(before, name, after) {
  const addressOf = ({ settings }) => `${settings.provider} ${settings.baseUrl}`;
  if (addressOf(after) !== addressOf(before)) expect(after.keyId, "a key at a new address").toBeUndefined();
  if (after.question) expect(after.activity, "whose question it is").toBeDefined();
  if (!["defencesChanged", "originsTyped"].includes(name)) expect(after.defences).toBe(before.defences);
  if (!["draftTyped", "draftSent"].includes(name)) expect(after.draft).toBe(before.draft);
  if (name === "draftSent") expect(after.conversation.entries.at(-1).text).toBe(before.draft);
  if (before.recording && !after.recording)
    expect(JSON.stringify(after.conversation)).not.toMatch(/Recorded|Hello/);
  if (name === "arrived") expect([after.keyShare, after.question]).toEqual([undefined, undefined]);
}

test("a key keeps to its address, a draft is never lost, and a model never inherits a recorded run", () => {
  return fc.assert(
    fc.property(fc.array(fc.constantFrom(...events), { maxLength: 50, size: "max" }), (sequence) => {
      let before = firstChat(ORIGIN);
      for (const [name, detail] of sequence) {
        const untouched = structuredClone(before);
        const after = CHAT_TRANSITIONS[name](before, detail);
        expect(before).toEqual(untouched);
        check(before, name, after);
        before = after;
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});
