import { expect } from "vitest";
import { toFailWith, toSucceed } from "./results.ts";

export { type CallOptions, callTool } from "./call-tool.ts";
export { type StubbedModelContext, stubModelContext } from "./model-context.ts";

expect.extend({ toSucceed, toFailWith });

declare module "vitest" {
  // With no type parameters, since Vitest's majors differ in theirs.
  interface Matchers {
    toSucceed(): void;
    toFailWith(codeOrMessage: string | RegExp): void;
  }
}
