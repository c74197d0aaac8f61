import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

export type Message = Record<string, unknown>;

/** A DevTools protocol socket. Each of the browser's events is emitted under its name. */
export class Cdp extends EventEmitter<Record<string, [Message]>> {
  readonly #socket: WebSocket;
  readonly #unanswered = new Map<number, PromiseWithResolvers<Message>>();
  #lastId = 0;

  static async connect(url: string): Promise<Cdp> {
    const socket = new WebSocket(url);
    await once(socket, "open");
    return new Cdp(socket);
  }

  private constructor(socket: WebSocket) {
    super();
    this.#socket = socket;
    socket.on("message", (data: Buffer) => {
      const { id, method, params, result, error } = JSON.parse(data.toString());
      if (method) this.emit(method, params);
      else if (error) this.#unanswered.get(id)?.reject(new Error(error.message));
      else this.#unanswered.get(id)?.resolve(result);
      this.#unanswered.delete(id);
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      for (const { reject } of this.#unanswered.values()) reject(new Error("The DevTools socket closed"));
    });
  }

  send(method: string, params: Message = {}): Promise<Message> {
    const reply = Promise.withResolvers<Message>();
    this.#unanswered.set(++this.#lastId, reply);
    this.#socket.send(
      JSON.stringify({ id: this.#lastId, method, params }),
      (error) => error && reply.reject(error),
    );
    return reply.promise;
  }

  close(): void {
    this.#socket.close();
  }
}
