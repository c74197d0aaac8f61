"use client";

// Hydration comes after `load`, when many clients read the list of tools for the only time. So a server render
// notes its tools, a script in the HTML stands in for them, and the hooks take over what that script holds.
import { createContext } from "react";
import { modelContext, type Execute, type ModelContext } from "../host/model-context";

export interface Offer {
  /** As JSON text. */
  advertised: string;
  exposedTo?: readonly string[];
}

export interface FirstToolList {
  tools: Map<string, Offer>;
  forms: Set<string>;
}

/** Where the hooks note their tools during a render. `<EarlyTools>` provides it. */
export const FirstTools = createContext<FirstToolList | null>(null);

export interface StandIn extends Offer {
  isRegistered: Promise<boolean>;
  registration: AbortController;
  /** Passes on the calls that are waiting, and all later ones. */
  handOver: (execute?: Execute) => void;
}

/** What has happened to a form before hydration. */
export interface HeldForm {
  /** The fields that an agent filled, and what the person had put in any field. */
  filled: Set<string>;
  own: Record<string, string[]>;
  lastEvent?: string;
  submission?: { submitter: HTMLElement | null; respond: (result: unknown) => void };
}

export interface Early {
  tools: Map<string, StandIn>;
  forms: Map<string, HeldForm>;
}

export const early = (): Early | undefined => Reflect.get(globalThis, "webmcpEarly");

/** A host that adopts the stand-in's registration, so that an agent sees no change and its handle stays good. */
export function standInFor(name: string): ModelContext | undefined {
  if (!early()?.tools.has(name)) return undefined;
  return {
    async registerTool(tool, options) {
      const standIn = early()?.tools.get(name);
      early()?.tools.delete(name);
      standIn?.handOver(tool.execute);
      const isSame =
        standIn?.advertised === JSON.stringify(tool) &&
        String(standIn.exposedTo) === String(options.exposedTo);
      options.signal.addEventListener("abort", () => standIn?.registration.abort());
      if (isSame && (await standIn.isRegistered)) return;
      standIn?.registration.abort();
      await modelContext()?.registerTool(tool, options);
    },
  };
}
