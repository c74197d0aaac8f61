import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isActive, loadPlace, savePlace } from "../place.ts";
import { firstState } from "./state.ts";
import { TRANSITIONS } from "./transitions.ts";

const steps = (count) => Array.from({ length: count }, () => ({ functionName: "echo" }));
const JOURNEYS = [{ steps: steps(3) }, { steps: steps(2), setUp: "Empties the cart." }];

const id = fc.constantFrom("a", "b", "c");
const one = (...values) => fc.tuple(fc.constantFrom(...values));
const none = fc.tuple();

const DETAILS = {
  opened: none,
  closed: none,
  tabChosen: one("Tools", "Journeys", "Chat", "Log"),
  toolsListed: one({ runtime: "Native", tools: [] }),
  toolToggled: fc.tuple(id),
  draftEdited: fc.tuple(id, fc.constantFrom({ json: "{" }, { problem: "Not JSON." })),
  chatChanged: one({}, { activity: "chat" }, { activity: "practice" }),
  chatFailedToLoad: one("Offline."),
  beganLeaving: one(1),
  cameBack: one(undefined),
  callBegan: fc.tuple(fc.record({ id, by: fc.constantFrom("you", "script"), state: fc.constant("running") })),
  callEnded: fc.tuple(
    id,
    fc.record({ state: fc.constantFrom("returned", "cancelled"), milliseconds: fc.nat() }),
  ),
  logCleared: none,
  journeysLoaded: one(JOURNEYS),
  journeysFailed: one("HTTP 404."),
  journeyChosen: one(0, 1),
  paceChosen: one(0, 1500),
  journeyPlayed: one("playing", "stepping"),
  journeyPaused: none,
  setUpBegan: none,
  siteSetUp: none,
  waitBegan: one({ text: "Sign in.", byHand: true }),
  waitEnded: none,
  stepPassed: none,
  stepWithdrawn: one("You declined."),
  stepFailed: one("No such tool."),
};

const events = fc.array(
  fc.oneof(...Object.entries(DETAILS).map(([name, details]) => fc.tuple(fc.constant(name), details))),
  { maxLength: 60, size: "max" },
);

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const start = () => TRANSITIONS.journeysLoaded(firstState(loadPlace(undefined, "visit", false)), JOURNEYS);

/** Each state is frozen, so a transition that changes its argument throws. */
function always(check) {
  const holds = (sequence) => {
    let before = start();
    for (const [name, details] of sequence) {
      const after = TRANSITIONS[name](frozen(before), ...details);
      check({ before, name, after });
      before = after;
    }
  };
  return fc.assert(fc.property(events, holds), { seed: 17, numRuns: 200 });
}

function reloaded(place, wentBack, visit = "visit") {
  let kept;
  const storage = { setItem: (_key, text) => (kept = text), getItem: () => kept };
  savePlace(storage, place);
  return loadPlace(storage, visit, wentBack);
}

const callsOf = ({ log, run }) => [...log, ...Object.values(run.calls)];

test("every transition is tried here", () => {
  expect(Object.keys(DETAILS).toSorted()).toEqual(Object.keys(TRANSITIONS).toSorted());
});

test("only Play sets a journey going, and Close and Back halt it", () => {
  return always(({ before, name, after }) => {
    if (!isActive(after.place.run)) return;
    expect(isActive(before.place.run) || name === "journeyPlayed").toBe(true);
    expect(["closed", "cameBack", "journeyPaused"]).not.toContain(name);
  });
});

test("the chat is never at work beside a journey, and Close and Back halt it", () => {
  return always(({ name, after: { place } }) => {
    if (!place.chat?.activity) return;
    expect(isActive(place.run)).toBe(false);
    expect(["closed", "cameBack", "chatFailedToLoad"]).not.toContain(name);
    expect(reloaded(place, true).chat.activity).toBeUndefined();
  });
});

test("a run has no call ahead of its step, and forgets one only if it is withdrawn or the run starts over", () => {
  return always(({ before, name, after }) => {
    const { calls, step, status, isStarting } = after.place.run;
    expect(Math.max(0, ...Object.keys(calls).map(Number))).toBeLessThanOrEqual(step);
    if (status === "ready" || isStarting) return;
    const lost = Object.keys(before.place.run.calls).filter((at) => !(at in calls));
    expect(lost).toEqual(name === "stepWithdrawn" && step in before.place.run.calls ? [String(step)] : []);
  });
});

test("a call ends once, and clearing the log keeps those that are running", () => {
  return always(({ before, name, after }) => {
    const kept = before.place.log.filter(({ state }) => (state === "running") === (name === "logCleared"));
    expect(kept.filter((call) => !after.place.log.includes(call))).toEqual([]);
  });
});

test("the log holds the newest 100 calls", () => {
  const calls = Array.from({ length: 101 }, (_, index) => ({ id: String(index), by: "you" }));
  const { log } = calls.reduce((state, call) => TRANSITIONS.callBegan(state, call), start()).place;
  expect(log).toEqual(calls.slice(1).toReversed());
});

test("any place survives a page load with nothing running, halts after Back, and is no other visit's", () => {
  return always(({ after: { place } }) => {
    const next = reloaded(place, false);
    expect([next.tab, next.run.status, next.run.step]).toEqual([place.tab, place.run.status, place.run.step]);
    expect(callsOf(next).map(({ state }) => state)).toEqual(
      callsOf(place).map(({ state }) => (state === "running" ? "interrupted" : state)),
    );
    expect(isActive(reloaded(place, true).run)).toBe(false);
    expect(reloaded(place, false, "another")).toEqual(loadPlace(undefined, "another", false));
  });
});
