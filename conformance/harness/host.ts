// What a rule's handles need from the place where it runs. In the harness that is a server and its sockets;
// in an exported test or a reproduction, static files and postMessage.
import type { Page } from "./page/page.ts";

/** An arrow function that is sent as source text, so it can use nothing from the rule's file. */
export type PageFunction<Argument, Value> = (page: Page, argument: Argument) => Value;

export interface Origins {
  main: string;
  /** Same site as `main`. */
  other: string;
  third: string;
  /** Another site, which browsers with site isolation put in another process. */
  crossSite: string;
  /** Two ports of one host, only for `Origin-Agent-Cluster: ?0`, since a tab remembers an origin's first choice. */
  siteKeyed: string;
  otherSiteKeyed: string;
  insecure: string;
}

export interface DocumentOptions {
  /** One of `origins`. By default, `origins.main`. */
  origin?: string;
  headers?: Record<string, string>;
  /** Markup for the body. It is parsed after the runtime has loaded. */
  html?: string;
  status?: number;
  delayMs?: number;
  /** Keeps the response back until `release()`. Only the harness can. */
  held?: boolean;
}

export interface ReceivedRequest {
  method: string;
  query: string;
  body: string;
}

/** The line to one visit of one document. */
export interface Line {
  run(action: PageFunction<never, unknown>, argument: unknown): Promise<unknown>;
  /** Runs an action that unloads the document, and waits for no answer. */
  park(action: PageFunction<never, unknown>, argument: unknown): Promise<void>;
}

/** A URL, and the document that it produces. */
export interface Place {
  readonly id: string;
  readonly origin: string;
  readonly url: string;
  /** Resolves once the document has loaded. */
  readonly line: Promise<Line>;
  /** From now on `line` waits for the document's next visit. */
  expectVisit(): void;
  /** The document's text, for a frame that does not load a URL. */
  markup(): Promise<string>;
  /** Goes to another page, runs `whileAway` there and comes back from BFCache. */
  leaveAndRestore?(options: DocumentOptions, whileAway?: PageFunction<undefined, unknown>): Promise<unknown>;
  /** The server's side of the URL. */
  readonly traffic?: { requests: ReceivedRequest[]; requested: Promise<void>; release(): void };
}

export interface Host {
  add(options: DocumentOptions): Place;
}
