// A rule's function uses helpers and loop variables from its file. This finds them and writes them as source.
import { Session } from "node:inspector/promises";
import { isDeepStrictEqual } from "node:util";
import { analyze } from "eslint-scope";
import type { Program } from "estree";
import { PreconditionFailed } from "../harness/errors.ts";
import { type ParsedFunction, parseFunction } from "../harness/syntax.ts";

/** Says why a rule cannot leave the harness. */
export class NotStandalone extends Error {}

/** The helpers file has these. */
const PROVIDED = new Set<unknown>([PreconditionFailed]);

const inspector = new Session();
inspector.connect();
const handover = new Map<number, unknown>();
Reflect.set(globalThis, "conformanceHandover", handover);
let lastKey = 0;

/** The variables that a function can see, innermost first. Only the inspector shows them. */
async function scopesOf(value: unknown): Promise<Record<string, unknown>[]> {
  const key = ++lastKey;
  handover.set(key, value);
  const { result } = await inspector.post("Runtime.evaluate", {
    expression: `conformanceHandover.get(${key})`,
  });
  const { internalProperties } = await inspector.post("Runtime.getProperties", {
    objectId: result.objectId ?? "",
    ownProperties: true,
  });
  const objectId = internalProperties?.find(({ name }) => name === "[[Scopes]]")?.value?.objectId;
  if (!objectId) throw new NotStandalone("It uses a built-in or bound function as a helper.");
  await inspector.post("Runtime.callFunctionOn", {
    objectId,
    functionDeclaration: `function () { conformanceHandover.set(${key}, this); }`,
  });
  const scopes = Array.from(handover.get(key) as { description: string; object: Record<string, unknown> }[]);
  handover.delete(key);
  return scopes.filter(({ description }) => description !== "Global").map(({ object }) => object);
}

interface Analysis extends ParsedFunction {
  /** Its parameters and the variables of its outermost block. */
  own: string[];
  captured: [name: string, value: unknown][];
  globals: string[];
}

async function analyse(value: unknown): Promise<Analysis> {
  const parsed = parseFunction(value);
  const statement = { type: "ExpressionStatement", expression: parsed.node, range: parsed.node.range };
  const program = { type: "Program", body: [statement], range: parsed.node.range } as unknown as Program;
  const { scopes } = analyze(program, { ecmaVersion: 2025 });
  const free = [...new Set(scopes[0]?.through.map(({ identifier }) => identifier.name))];
  const visible = free.length > 0 ? await scopesOf(value) : [];
  const holderOf = (name: string): Record<string, unknown> | undefined =>
    visible.find((scope) => name in scope);
  return {
    ...parsed,
    own: scopes.find(({ type }) => type === "function")?.variables.map(({ name }) => name) ?? [],
    captured: free.filter(holderOf).map((name) => [name, holderOf(name)?.[name]]),
    globals: free.filter((name) => !holderOf(name)),
  };
}

const analyses = new Map<unknown, Promise<Analysis>>();

function analysisOf(value: unknown): Promise<Analysis> {
  const analysis = analyses.get(value) ?? analyse(value);
  analyses.set(value, analysis);
  return analysis;
}

function literalOf(name: string, value: unknown): string {
  const isPlain = (member: unknown): boolean => typeof member !== "bigint" && typeof member !== "function";
  const text = JSON.stringify(value, (_key, member: unknown) => (isPlain(member) ? member : undefined));
  if (!isDeepStrictEqual(text && JSON.parse(text), value)) {
    throw new NotStandalone(`It uses \`${name}\`, which is neither a function nor JSON.`);
  }
  return text ?? "undefined";
}

export interface Closure {
  root: Analysis;
  /** The functions among the declarations. */
  helpers: Analysis[];
  /** Source by name, each after what it uses. */
  declarations: Map<string, string>;
}

export async function closureOf(entry: unknown): Promise<Closure> {
  const closure: Closure = { root: await analysisOf(entry), helpers: [], declarations: new Map() };
  const values = new Map<string, unknown>();

  async function declare({ captured }: Analysis): Promise<void> {
    for (const [name, value] of captured) {
      if (PROVIDED.has(value) || (values.has(name) && values.get(name) === value)) continue;
      if (values.has(name)) throw new NotStandalone(`It uses two things named \`${name}\`.`);
      values.set(name, value);
      if (typeof value !== "function") {
        closure.declarations.set(name, `const ${name} = ${literalOf(name, value)};`);
        continue;
      }
      const helper = await analysisOf(value);
      closure.helpers.push(helper);
      await declare(helper);
      closure.declarations.set(
        name,
        helper.node.id?.name === name ? helper.source : `const ${name} = ${helper.source};`,
      );
    }
  }

  await declare(closure.root);
  const globals = [closure.root, ...closure.helpers].flatMap((analysis) => analysis.globals);
  const hidden = globals.find((name) => values.has(name));
  if (hidden) throw new NotStandalone(`It uses both a variable and the global named \`${hidden}\`.`);
  return closure;
}
