import { randomUUID } from "node:crypto";
import type { Channel } from "./channel.ts";
import { PreconditionFailed } from "./errors.ts";
import type { DocumentOptions, PageFunction, Place, ReceivedRequest } from "./host.ts";
import type { TestServer } from "./server.ts";

/** A URL that the server answers, and the channel of the document that it produced. */
export class Resource implements Place {
  readonly id: string = randomUUID();
  readonly origin: string;
  readonly url: string;
  readonly options: DocumentOptions;
  latestChannel: Channel | undefined;
  readonly #server: TestServer;
  readonly #requested = Promise.withResolvers<void>();
  readonly #released = Promise.withResolvers<void>();
  #visit = Promise.withResolvers<Channel>();
  readonly traffic = {
    requests: [] as ReceivedRequest[],
    requested: this.#requested.promise,
    release: this.#released.resolve,
  };

  constructor(server: TestServer, options: DocumentOptions) {
    this.#server = server;
    this.options = options;
    this.origin = options.origin ?? server.origins.main;
    this.url = `${this.origin}/${this.id}`;
    if (!options.held) this.#released.resolve();
  }

  get line(): Promise<Channel> {
    return this.#visit.promise;
  }

  /** Records a request, and resolves when it may be answered. */
  receive(request: ReceivedRequest): Promise<void> {
    this.traffic.requests.push(request);
    this.#requested.resolve();
    return this.#released.promise;
  }

  connect(channel: Channel): void {
    this.latestChannel = channel;
    this.#visit.resolve(channel);
  }

  expectVisit(): void {
    this.#visit = Promise.withResolvers();
  }

  async markup(): Promise<string> {
    return `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">${this.#server.runtimeTag}${this.#server.clientTag(this)}<body>${this.options.html ?? ""}`;
  }

  async leaveAndRestore(
    options: DocumentOptions,
    whileAway?: PageFunction<undefined, unknown>,
  ): Promise<unknown> {
    const away = this.#server.add(options);
    const home = await this.line;
    this.expectVisit();
    await home.park((_page, url: string) => location.assign(url), away.url);
    const there = await away.line;
    const value = whileAway && (await there.run(whileAway, undefined));
    await there.park(() => history.back(), undefined);
    if (!(await this.line).restored) {
      throw new PreconditionFailed("The page was loaded again, not restored from BFCache");
    }
    return value;
  }
}
