import { createRequire } from "node:module";
import { AuditError, firstLine } from "../errors.ts";

const w3cWithForms = (): string => createRequire(import.meta.url).resolve("#default-polyfill");

/** A script or module that installs `document.modelContext`, as one classic script. */
export async function polyfillSource(file: string = w3cWithForms()): Promise<string> {
  const { build } = await import("esbuild");
  try {
    const built = await build({ entryPoints: [file], bundle: true, write: false, logLevel: "silent" });
    return built.outputFiles.map(({ text }) => text).join("");
  } catch (error) {
    throw new AuditError(
      `The polyfill ${file} could not be read. ${Object(error).errors?.[0]?.text ?? firstLine(error)}`,
    );
  }
}
