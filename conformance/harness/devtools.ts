import type { Cdp, Message } from "./cdp.ts";
import { within } from "./errors.ts";

type EventName = "toolsAdded" | "toolsRemoved" | "toolInvoked" | "toolResponded";
const EVENTS: EventName[] = ["toolsAdded", "toolsRemoved", "toolInvoked", "toolResponded"];

/** The WebMCP domain of a DevTools session on the tab, already enabled. */
export interface Devtools {
  send(command: string, parameters?: Message): Promise<Message>;
  /** Starts a call in the top frame, or the first child frame, and gives its invocation id. */
  invoke(toolName: string, input?: Message, frame?: "top" | "child"): Promise<string>;
  /** The events of a type so far. */
  seen(event: EventName): Message[];
  /** Waits for an event of a type; by default the first. */
  event(event: EventName, index?: number): Promise<Message>;
}

interface FrameTree {
  frame: { id: string };
  childFrames?: FrameTree[];
}

export async function attachDevtools(session: Cdp, patienceMs: number): Promise<Devtools> {
  const log: { event: EventName; message: Message }[] = [];
  let arrival = Promise.withResolvers<void>();
  for (const event of EVENTS) {
    session.on(`WebMCP.${event}`, (message) => {
      log.push({ event, message });
      arrival.resolve();
      arrival = Promise.withResolvers();
    });
  }

  const devtools: Devtools = {
    send: (command, parameters) => session.send(`WebMCP.${command}`, parameters),
    async invoke(toolName, input = {}, frame = "top") {
      const frameTree = (await session.send("Page.getFrameTree")).frameTree as FrameTree;
      const frameId = (frame === "top" ? frameTree : frameTree.childFrames?.[0])?.frame.id;
      return String((await devtools.send("invokeTool", { frameId, toolName, input })).invocationId);
    },
    seen: (event) => log.filter((entry) => entry.event === event).map((entry) => entry.message),
    async event(event, index = 0) {
      for (;;) {
        const message = devtools.seen(event)[index];
        if (message) return message;
        await within(patienceMs, arrival.promise, `No ${event} event arrived`);
      }
    },
  };
  await devtools.send("enable");
  return devtools;
}
