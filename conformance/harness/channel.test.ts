import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { WebSocket } from "ws";
import { Channel } from "./channel.ts";
import { Crashed, PageThrew } from "./errors.ts";

const RESUME_MS = 100;

function attachSocket(channel: Channel) {
  const sent: { id: number }[] = [];
  const socket = Object.assign(new EventEmitter(), { send: (text: string) => sent.push(JSON.parse(text)) });
  channel.attach(socket as unknown as WebSocket);
  return {
    sent,
    reply: (reply: object) => socket.emit("message", Buffer.from(JSON.stringify(reply))),
    close: (code: number) => socket.emit("close", code),
  };
}

function pendingRun() {
  const channel = new Channel(false, RESUME_MS);
  const socket = attachSocket(channel);
  return { channel, socket, outcome: channel.run(() => 1, undefined).catch((error: unknown) => error) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a socket that breaks is a crash", async () => {
  const { socket, outcome } = pendingRun();
  socket.close(1006);
  expect(await outcome).toBeInstanceOf(Crashed);
});

test("a document that says that it is leaving has not crashed", async () => {
  const { socket, outcome } = pendingRun();
  socket.reply({ kind: "leaving" });
  socket.close(1006);
  expect(await outcome).toBeInstanceOf(PageThrew);
});

test("a document that comes back on a new socket is asked again", async () => {
  const { channel, socket, outcome } = pendingRun();
  socket.close(1001);
  const second = attachSocket(channel);
  vi.advanceTimersByTime(RESUME_MS);
  expect(second.sent).toEqual(socket.sent);
  second.reply({ kind: "returned", id: second.sent[0]!.id, value: 1 });
  expect(await outcome).toBe(1);
});

test("a document that does not come back has crashed", async () => {
  const { socket, outcome } = pendingRun();
  socket.close(1001);
  vi.advanceTimersByTime(RESUME_MS);
  expect(await outcome).toBeInstanceOf(Crashed);
});

test("a document that is replaced before it comes back has only unloaded", async () => {
  const { channel, socket, outcome } = pendingRun();
  socket.close(1001);
  channel.supersede();
  expect(await outcome).toBeInstanceOf(PageThrew);
});
