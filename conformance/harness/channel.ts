import type { WebSocket } from "ws";
import { Crashed, PageThrew } from "./errors.ts";
import type { Line, PageFunction } from "./host.ts";
import type { Command, Reply } from "./page/protocol.ts";

/** The close code with which some browsers drop a page's sockets as soon as a navigation starts. */
const GOING_AWAY = 1001;

/** The line to one visit of one document. A reload or a BFCache restore opens a new one. */
export class Channel implements Line {
  readonly restored: boolean;
  readonly #resumeMs: number;
  readonly #unanswered = new Map<number, { command: Command; reply: PromiseWithResolvers<unknown> }>();
  #socket: WebSocket | undefined;
  #state: "open" | "leaving" | "lost" = "open";
  /** Set while a living document may still come back on a new socket. */
  #interruption: { timer: NodeJS.Timeout; over: PromiseWithResolvers<void> } | undefined;
  #lastId = 0;

  constructor(restored: boolean, resumeMs: number) {
    this.restored = restored;
    this.#resumeMs = resumeMs;
  }

  get open(): boolean {
    return this.#state === "open";
  }

  /** Closed although the document never said that it was unloading. */
  get lost(): boolean {
    return this.#state === "lost";
  }

  /** Takes the visit's first socket or a replacement. The page runs a repeated command only once. */
  attach(socket: WebSocket): void {
    this.#socket = socket;
    this.#endInterruption();
    socket.on("message", (data: Buffer) => this.#receive(JSON.parse(data.toString())));
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      if (socket === this.#socket) this.#onClose(code);
    });
    for (const { command } of this.#unanswered.values()) socket.send(JSON.stringify(command));
  }

  /** Resolves once an interrupted document has come back or is known to be gone. */
  async steady(): Promise<void> {
    await this.#interruption?.over.promise;
  }

  /** Another document has taken this one's place, which explains an interruption. */
  supersede(): void {
    if (this.#interruption) this.#end("leaving");
  }

  run(action: PageFunction<never, unknown>, argument: unknown): Promise<unknown> {
    return this.#send({ kind: "run", id: ++this.#lastId, source: String(action), argument });
  }

  async park(action: PageFunction<never, unknown>, argument: unknown): Promise<void> {
    await this.#send({ kind: "park", id: ++this.#lastId, source: String(action), argument });
  }

  async #send(command: Command): Promise<unknown> {
    if (!this.open) throw this.#loss();
    const reply = Promise.withResolvers<unknown>();
    this.#unanswered.set(command.id, { command, reply });
    if (!this.#interruption) this.#socket?.send(JSON.stringify(command));
    return reply.promise;
  }

  #onClose(code: number): void {
    if (!this.open) return this.#end("leaving");
    if (code !== GOING_AWAY) return this.#end("lost");
    const timer = setTimeout(() => this.#end("lost"), this.#resumeMs).unref();
    this.#interruption = { timer, over: Promise.withResolvers() };
  }

  #end(state: "leaving" | "lost"): void {
    this.#state = state;
    this.#endInterruption();
    for (const { command, reply } of this.#unanswered.values()) {
      if (command.kind === "park" && state === "leaving") reply.resolve(undefined);
      else reply.reject(this.#loss());
    }
    this.#unanswered.clear();
  }

  #endInterruption(): void {
    clearTimeout(this.#interruption?.timer);
    this.#interruption?.over.resolve();
    this.#interruption = undefined;
  }

  #loss(): Error {
    return this.lost
      ? new Crashed("The document's process went away")
      : new PageThrew("The document unloaded before it answered");
  }

  #receive(reply: Reply): void {
    if (reply.kind === "leaving") {
      this.#state = "leaving";
      return;
    }
    const waiting = this.#unanswered.get(reply.id)?.reply;
    this.#unanswered.delete(reply.id);
    if (reply.kind === "returned") waiting?.resolve(reply.value);
    else waiting?.reject(new PageThrew(reply.error));
  }
}
