import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { bundle } from "../harness/bundle.ts";
import { UsageError } from "../harness/errors.ts";
import type { StatementId } from "../harness/statements.ts";
import { SHIPPED_POLYFILL } from "../targets/index.ts";

/** Replaces text that occurs exactly once in the polyfill's modules. */
export type Edit = [find: string, replacement: string];

/** The polyfill that the sites ship, edited to break one statement of the draft or of the forms explainer. */
export interface Fault {
  name: string;
  breaks: StatementId | "forms";
  edits: Edit[];
  /** Where the polyfill itself departs from the draft: the edits that make the sound runtime to compare with. */
  mends?: Edit[];
}

export function fault(breaks: Fault["breaks"], name: string, ...edits: Edit[]): Fault {
  return { name, breaks, edits };
}

export const before = (find: string, code: string): Edit => [find, `${code} ${find}`];
export const after = (find: string, code: string): Edit => [find, `${find} ${code}`];
export const without = (find: string): Edit => [find, ""];

/** Fails if an edit does not apply exactly once, so a new release cannot turn a fault into a sound runtime. */
export async function faultyRuntime({ name, edits }: Fault): Promise<string> {
  const applied: string[] = [];
  const editor: Plugin = {
    name: "fault",
    setup: (build) =>
      build.onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
        // Without indentation, so that an edit can span lines.
        let contents = (await readFile(path, "utf8")).replaceAll(/\r?\n */g, "\n");
        for (const [find, replacement] of edits) {
          contents = contents.replaceAll(find, () => {
            applied.push(find);
            return replacement;
          });
        }
        return { contents, loader: path.endsWith(".ts") ? "ts" : "js" };
      }),
  };
  const script = await bundle(SHIPPED_POLYFILL, [editor]);
  for (const [find] of edits) {
    const count = applied.filter((one) => one === find).length;
    if (count !== 1)
      throw new UsageError(`The fault ${name} found ${JSON.stringify(find)} ${count} times, not once.`);
  }
  return script;
}
