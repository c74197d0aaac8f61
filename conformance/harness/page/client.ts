// Runs in every test document: it executes the functions that a rule sends and replies with their values.
import { createPage } from "./page.ts";
import { type Command, type PageSettings, type Reply, UNDEFINED, type Visit } from "./protocol.ts";

/** Chromium now and then fails a new frame's first socket unsent, which would look like a hung runtime. */
const CONNECTION_ATTEMPTS = 3;

const settings: PageSettings = JSON.parse(document.currentScript?.dataset.settings ?? "");
const page = createPage(settings);
Reflect.set(window, "conformancePage", page);

let socket: WebSocket | undefined;
/** By command id, because the server repeats its unanswered commands on a replacement socket. */
const answers = new Map<number, Promise<string>>();

function encode(reply: Reply): string {
  return JSON.stringify(reply, (_key, value: unknown) => (value === undefined ? UNDEFINED : value));
}

function send(line: WebSocket | undefined, text: string): void {
  if (line?.readyState === WebSocket.OPEN) line.send(text);
}

function invoke({ source, argument }: Command): unknown {
  const compiled: (...parameters: unknown[]) => unknown = window.eval(`"use strict"; (${source})`);
  return compiled(page, argument);
}

function disconnect(): void {
  send(socket, encode({ kind: "leaving" }));
  socket?.close();
  socket = undefined;
}

async function answer(command: Command): Promise<string> {
  try {
    return encode({ kind: "returned", id: command.id, value: await invoke(command) });
  } catch (error) {
    return encode({ kind: "threw", id: command.id, error: String(error) });
  }
}

async function obey(command: Command, line: WebSocket): Promise<void> {
  if (command.kind === "park") {
    line.addEventListener("close", () => setTimeout(() => invoke(command)));
    disconnect();
    return;
  }
  const text = answers.get(command.id) ?? answer(command);
  answers.set(command.id, text);
  send(line, await text);
}

function connect(visit: Visit, attempt = 1): void {
  if (visit !== "resumed") answers.clear();
  const line = new WebSocket(`${settings.channel}?visit=${visit}&top=${window === top && !opener}`);
  socket = line;
  line.addEventListener("message", (event: MessageEvent<string>) => void obey(JSON.parse(event.data), line));
  let opened = false;
  line.addEventListener("open", () => (opened = true));
  line.addEventListener("close", () => {
    if (socket !== line) return;
    // A navigation that starts can close the socket of a document that lives on.
    if (opened) connect("resumed");
    else if (attempt < CONNECTION_ATTEMPTS) connect(visit, attempt + 1);
  });
}

// Not before pageshow: a navigation that starts during load replaces the history entry.
addEventListener("pageshow", (event) => connect(event.persisted ? "restored" : "loaded"));
addEventListener("pagehide", disconnect);
if (document.readyState === "complete") connect("loaded");
