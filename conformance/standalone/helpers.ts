// Turns the harness's own page helpers into readable classic script, in pieces that can be left out.
import { readFileSync } from "node:fs";
import path from "node:path";
import { type AnyNode, parse } from "acorn";
import { transformSync } from "amaro";
import { SUITE_DIR } from "../harness/load-rules.ts";
import { SYNTAX } from "../harness/syntax.ts";
import { formatScript } from "./format.ts";
import type { Piece } from "./pieces.ts";
import { wordsInHelper } from "./words.ts";

/** In the order in which they are written out. They share one scope there, so their names must differ. */
const MODULES = {
  common: [
    "harness/errors.ts",
    "harness/page/protocol.ts",
    "harness/page/waiting.ts",
    "harness/page/page.ts",
    "harness/doc.ts",
    "standalone/browser/url.ts",
    "standalone/browser/stage.ts",
    "standalone/browser/values.ts",
  ],
  serve: ["standalone/browser/serve.ts"],
  wpt: ["standalone/browser/wpt-origins.ts", "standalone/browser/in-wpt.ts"],
  repro: ["harness/hosts.ts", "standalone/browser/in-repro.ts"],
};

export type Helpers = Record<keyof typeof MODULES, Piece[]>;

/** A node's lines, with the comment right above it. */
function textOf({ start, end }: AnyNode, source: string): string {
  const lineStart = source.lastIndexOf("\n", start - 1) + 1;
  const above = source.slice(0, lineStart).split("\n").slice(0, -1);
  const comment = above.slice(above.findLastIndex((line) => !/^\s*(\/\*\*|\*|\/\/)/.test(line)) + 1);
  return [...comment, source.slice(lineStart, end)].join("\n").replace(/^export /m, "");
}

function memberPiece(member: AnyNode, prefix: string, source: string): Piece {
  const key = "key" in member ? source.slice(member.key.start, member.key.end) : "constructor";
  const text = textOf(member, source) + (member.type === "Property" ? "," : "");
  return { name: key === "constructor" ? undefined : `${prefix}.${key}`, text, uses: wordsInHelper(member) };
}

function pieceOf(statement: AnyNode, source: string): Piece {
  const node = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
  const declared = node.type === "VariableDeclaration" ? node.declarations[0] : node;
  const name =
    declared && "id" in declared && declared.id?.type === "Identifier" ? declared.id.name : undefined;
  const text = textOf(statement, source);
  const value = declared?.type === "VariableDeclarator" ? declared.init : undefined;
  const body = node.type === "ClassDeclaration" ? node.body : value?.type === "ObjectExpression" && value;
  if (!body || !source.slice(body.start, body.end).includes("\n"))
    return { name, text, uses: wordsInHelper(node) };
  return {
    name,
    text: text.slice(0, body.start + 1 - statement.end),
    uses: [],
    members: (body.type === "ClassBody" ? body.body : body.properties).map((one) =>
      memberPiece(one, name === "page" ? name : "", source),
    ),
    closing: source.slice(body.end - 1, statement.end),
  };
}

async function piecesOf(file: string): Promise<Piece[]> {
  const typed = readFileSync(path.join(SUITE_DIR, file), "utf8").replaceAll("\r\n", "\n");
  const source = await formatScript(transformSync(typed, { mode: "strip-only" }).code);
  return parse(source, { ...SYNTAX, sourceType: "module" })
    .body.filter(
      (node) =>
        node.type !== "ImportDeclaration" && (node.type !== "ExportNamedDeclaration" || node.declaration),
    )
    .map((statement) => pieceOf(statement, source));
}

export async function loadHelpers(): Promise<Helpers> {
  const load = async (files: string[]): Promise<Piece[]> => (await Promise.all(files.map(piecesOf))).flat();
  return {
    common: await load(MODULES.common),
    serve: await load(MODULES.serve),
    wpt: await load(MODULES.wpt),
    repro: await load(MODULES.repro),
  };
}
