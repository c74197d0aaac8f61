import { createPageAgent } from "@webmcp-reference/webmcp/page-agent";
import type { CDPSession } from "playwright-core";
import { type PageLink, createPageLink } from "./page-link.ts";

/**
 * A handle to one document. Once the tab navigates, every method rejects, so a call can never land in the next page.
 * It uses the DevTools protocol because Playwright's `evaluate` counts as a person's gesture, and an agent's call is not one.
 */
export class RemoteDocument {
  readonly #session: CDPSession;
  readonly #objectId: string | undefined;

  static async attach(session: CDPSession): Promise<RemoteDocument> {
    const { result } = await session.send("Runtime.evaluate", {
      expression: `(${String(createPageLink)})((${String(createPageAgent)})())`,
    });
    return new RemoteDocument(session, result.objectId);
  }

  private constructor(session: CDPSession, objectId: string | undefined) {
    this.#session = session;
    this.#objectId = objectId;
  }

  /** A page's scripts can redefine almost anything, but not `location`. */
  address(): Promise<string> {
    return this.#run("() => location.href");
  }

  jsonLd(): Promise<string[]> {
    return this.#run(
      `() => [...document.querySelectorAll('script[type="application/ld+json"]')].map((s) => s.text)`,
    );
  }

  ask<Method extends keyof PageLink>(
    method: Method,
    ...args: Parameters<PageLink[Method]>
  ): Promise<Awaited<ReturnType<PageLink[Method]>>> {
    // As JSON text, since the protocol limits how deeply a value may nest.
    return this.#run(`function (json) { return this.${method}(...JSON.parse(json)); }`, JSON.stringify(args));
  }

  async #run<Value>(functionDeclaration: string, value?: string): Promise<Value> {
    const { result, exceptionDetails } = await this.#session.send("Runtime.callFunctionOn", {
      objectId: this.#objectId,
      functionDeclaration,
      arguments: [{ value }],
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails)
      throw new PageError(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
}

/** The page threw, as opposed to being gone. */
export class PageError extends Error {}
