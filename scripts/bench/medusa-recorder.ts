import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Exchange {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string;
  started: number;
  ended: number;
  status: number;
  reply: string;
}

export interface Recorder extends AsyncDisposable {
  url: string;
  /** The exchanges since the last call, in the order that they began. */
  take: () => Exchange[];
}

type Request = Pick<Exchange, "method" | "path" | "headers" | "body">;

async function send(
  medusa: string,
  { method, path, headers, body }: Request,
): Promise<Pick<Exchange, "status" | "reply">> {
  const response = await fetch(medusa + path, { method, headers, ...(body && { body }) });
  return { status: response.status, reply: await response.text() };
}

/** Stands between a storefront and Medusa, and notes what passes. */
export async function startRecorder(medusa: string): Promise<Recorder> {
  const exchanges: Exchange[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const started = performance.now();
    const key = String(incoming.headers["x-publishable-api-key"]);
    const headers = { "content-type": "application/json", "x-publishable-api-key": key };
    const request = {
      method: incoming.method ?? "GET",
      path: incoming.url ?? "/",
      headers,
      body: await text(incoming),
    };
    const answer = await send(medusa, request);
    exchanges.push({ ...request, ...answer, started, ended: performance.now() });
    outgoing.writeHead(answer.status, { "content-type": "application/json" }).end(answer.reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    take: () => exchanges.splice(0).toSorted((a, b) => a.started - b.started),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}

const VISITOR = /(?<=\/visitors\/|visitor=)[\da-f]{64}/;
/** What Medusa makes up for each purchase, and so differs in a replay. */
const GENERATED = [/cart_[\dA-Z]{26}/, /(?<="approval":")\w+/, /(?<="display_id":)\d+/];

/** Gives a function that sends recorded exchanges again as one new visitor. Those that overlapped still do. */
export function replayer(medusa: string): (exchanges: Exchange[]) => Promise<void> {
  const visitor = crypto.randomUUID();
  const swaps = new Map<string, string>();
  const swapped = (recorded: string): string =>
    recorded.replace(VISITOR, visitor).replace(/\w+/g, (word) => swaps.get(word) ?? word);

  async function resend(exchange: Exchange): Promise<void> {
    const path = swapped(exchange.path);
    const { status, reply } = await send(medusa, { ...exchange, path, body: swapped(exchange.body) });
    if (status !== exchange.status || reply.includes('"placed"') !== exchange.reply.includes('"placed"')) {
      throw new Error(`The replay of ${path} went differently: ${status} ${reply.slice(0, 200)}`);
    }
    for (const pattern of GENERATED) {
      const [before, now] = [exchange.reply, reply].map((json) => pattern.exec(json)?.[0]);
      if (before && now) swaps.set(before, now);
    }
  }

  return async (exchanges) => {
    const sent: { ended: number; done: Promise<void> }[] = [];
    for (const exchange of exchanges) {
      await Promise.all(sent.filter(({ ended }) => ended <= exchange.started).map(({ done }) => done));
      sent.push({ ended: exchange.ended, done: resend(exchange) });
    }
    await Promise.all(sent.map(({ done }) => done));
  };
}
