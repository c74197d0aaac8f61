// A document's line to the harness: it executes the functions that are sent and replies with their values.
import { type Command, compile, encode, type PageSettings, type Reply, type Visit } from "./protocol.ts";

/** Chromium now and then fails a new frame's first socket unsent, which would look like a hung runtime. */
const CONNECTION_ATTEMPTS = 3;

export const settings: PageSettings = JSON.parse(document.currentScript?.dataset.settings ?? "");

let socket: WebSocket | undefined;
/** By command id, because the server repeats its unanswered commands on a replacement socket. */
const answers = new Map<number, Promise<string>>();

function send(line: WebSocket | undefined, text: string): void {
  if (line?.readyState === WebSocket.OPEN) line.send(text);
}

function invoke({ source, argument }: Command): unknown {
  return compile(source)(Reflect.get(window, "conformancePage"), argument);
}

function disconnect(): void {
  send(socket, encode({ kind: "leaving" } satisfies Reply));
  socket?.close();
  socket = undefined;
}

async function answer(command: Command): Promise<string> {
  try {
    return encode({ kind: "returned", id: command.id, value: await invoke(command) } satisfies Reply);
  } catch (error) {
    return encode({ kind: "threw", id: command.id, error: String(error) } satisfies Reply);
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

export function connect(visit: Visit, attempt = 1): void {
  if (visit !== "resumed") answers.clear();
  addEventListener("pagehide", disconnect);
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
