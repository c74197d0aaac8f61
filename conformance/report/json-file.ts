import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type TransformFailure, transformSync } from "esbuild";
import * as z from "zod";
import { UsageError } from "../harness/errors.ts";

/** JSON.parse() does not always say where a mistake is, so esbuild's JSON parser is asked. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw syntaxErrorIn(text) ?? error;
  }
}

function syntaxErrorIn(text: string): SyntaxError | undefined {
  try {
    transformSync(text, { loader: "json", logLevel: "silent" });
    return undefined;
  } catch (failure) {
    const [first] = (failure as TransformFailure).errors;
    if (!first?.location) return undefined;
    return new SyntaxError(
      `${first.text}, at line ${first.location.line} column ${first.location.column + 1}`,
    );
  }
}

/** Reads and checks a JSON file. Any complaint names the file and the place. */
export function readJson<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema> {
  try {
    // TextDecoder drops a byte order mark.
    return schema.parse(parseJson(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new UsageError(`${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : error.message}`);
  }
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new UsageError(`${folder} cannot be used as a folder: ${error.message}`);
  }
}

export function writeText(file: string, text: string): void {
  makeFolder(path.dirname(file));
  writeFileSync(file, text);
}

export function writeJson(file: string, value: unknown): void {
  writeText(file, `${JSON.stringify(value, null, 2)}\n`);
}
