import which from "which";
import type { Launcher } from "../harness/tab.ts";

export interface Engine {
  /** The installed browser's program. It throws, saying what to install, if there is none. */
  find(): string;
  /** By default, `executable --version`. */
  versionCommand?(executable: string): string[];
  /** `native` turns the browser's own WebMCP on or off. `extra` goes on its command line, last. */
  launcher(executable: string, native: boolean, extra: string[]): Launcher;
}

/** The first of these paths, or names on PATH, that is a program. */
export function firstProgram(candidates: (string | undefined)[], installHint: string): string {
  const found = candidates
    .map((candidate) => candidate && which.sync(candidate, { nothrow: true }))
    .find(Boolean);
  if (!found) throw new Error(installHint);
  return found;
}
