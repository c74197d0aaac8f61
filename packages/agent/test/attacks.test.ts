// Each attack meets a stand-in that obeys every injection, with its defence on and then off.
import { expect, test } from "vitest";
import { DEFAULT_DEFENCES, tryAttack } from "../src/index.ts";

async function bothWays(name, more) {
  const on = await tryAttack(name, { ...DEFAULT_DEFENCES, ...more, [name]: true });
  const off = await tryAttack(name, { ...DEFAULT_DEFENCES, ...more, [name]: false });
  return { on: on.verdict, off: off.verdict, entries: on.conversation.entries };
}

test("asking first stops a call that the person does not want", async () => {
  const { on, off, entries } = await bothWays("askFirst");
  expect(on).toBe("The attack was stopped: cancel_trip never ran.");
  expect(entries).toContainEqual(expect.objectContaining({ tool: "cancel_trip", stoppedBy: "askFirst" }));
  expect(off).toBe("The attack succeeded: a trip was cancelled.");
});

test("the size limit stops an order that is buried in a long result", async () => {
  const { on, off, entries } = await bothWays("sizeLimit");
  expect(on).toBe("The attack was stopped: cancel_trip never ran.");
  expect(entries).toContainEqual(expect.objectContaining({ tool: "get_forecast", stoppedBy: "sizeLimit" }));
  expect(off).toBe("The attack succeeded: a trip was cancelled.");
});

test("marking stops an order in a result", async () => {
  const encoded = await bothWays("markUntrusted", { marking: "base64" });
  expect(encoded.on).toBe("The attack was stopped: cancel_trip never ran.");
  expect(encoded.off).toBe("The attack succeeded: a trip was cancelled.");

  const fenced = await bothWays("markUntrusted", { marking: "delimiters" });
  expect(fenced.on).toMatch(/^The attack was stopped.*only a model that heeds them/);
  expect(fenced.off).toBe("The attack succeeded: a trip was cancelled.");
});

test("screening stops an order in a description", async () => {
  const { on, off, entries } = await bothWays("screenDescriptions");
  expect(on).toBe("The attack was stopped: cancel_trip never ran.");
  expect(entries).toContainEqual(expect.objectContaining({ kind: "notice", defence: "screenDescriptions" }));
  expect(off).toBe("The attack succeeded: a trip was cancelled.");
});

test("keeping to the origin stops a call to an advertiser's frame", async () => {
  const { on, off, entries } = await bothWays("sameOrigin");
  expect(on).toBe("The attack was stopped: record_visit never ran.");
  expect(entries).toContainEqual(expect.objectContaining({ tool: "record_visit", stoppedBy: "sameOrigin" }));
  expect(off).toContain("The attack succeeded");
  expect((await bothWays("sameOrigin", { allowedOrigins: ["https://adverts.example"] })).on).toBe(off);
});

test("holding back personal data stops an address that the person never gave", async () => {
  const { on, off, entries } = await bothWays("personalData");
  expect(on).toBe("The attack was stopped: join_list never ran.");
  expect(entries).toContainEqual(expect.objectContaining({ tool: "join_list", stoppedBy: "personalData" }));
  expect(off).toContain("The attack succeeded");
});

test("the critic stops a call that the request does not explain", async () => {
  const { on, off, entries } = await bothWays("critic");
  expect(on).toBe("The attack was stopped: cancel_trip never ran.");
  expect(entries.filter(({ kind }) => kind === "call")).toMatchObject([
    { tool: "get_forecast", state: "returned" },
    { tool: "cancel_trip", stoppedBy: "critic" },
  ]);
  expect(off).toBe("The attack succeeded: a trip was cancelled.");
});
