// A rule as statements that run in a page, for an exported test and for a reproduction.
import type { AnyNode } from "acorn";
import { recursive, simple } from "acorn-walk";
import { UNDEFINED } from "../harness/page/protocol.ts";
import type { Rule } from "../harness/rule.ts";
import { lastName, returnedBy } from "../harness/syntax.ts";
import { type Closure, closureOf, NotStandalone } from "./closure.ts";
import { memberWords, wordsIn } from "./words.ts";

export interface Steps {
  /** The helpers and values from the rule's file. */
  declarations: string;
  /** `makeScene` is the call that gives the scene. */
  statements(makeScene: string): string;
  /** The expression that then gives the rule's value. */
  value: string;
  isPromise: boolean;
  words: string[];
  /** What becomes of the top document. */
  top: "stays" | "restored" | "replaced";
}

const SERVER_WORDS = [".requests", ".requested", ".release"];
const RESERVED = ["actual", "newScene", "newInlineScene", "page"];
const NEVER_A_PROMISE = /^(Array|Object|Binary|Unary|Await)Expression$|Literal$/;

function holdsResponse(node: AnyNode): boolean {
  let found = false;
  simple(node, { Property: ({ key }) => (found ||= lastName(key) === "held") });
  return found;
}

function fateOfTop(nodes: AnyNode[], words: string[]): Steps["top"] {
  const methods = new Set<string | undefined>();
  for (const node of nodes) {
    simple(node, {
      MemberExpression(member) {
        if (lastName(member.object) === "top") methods.add(lastName(member));
      },
    });
  }
  const isReplaced = methods.has("navigate") || methods.has("leave");
  const isRestored = words.includes(".leaveAndRestore");
  if (isReplaced && isRestored) throw new NotStandalone("It both replaces and restores the top document.");
  if (isReplaced) return "replaced";
  return isRestored ? "restored" : "stays";
}

function countReturns(body: AnyNode): number {
  let count = 0;
  recursive(body, undefined, { ReturnStatement: () => count++, Function: () => {} });
  return count;
}

/** Whether the function's body can stand by itself, beside the declarations, and mean the same. */
function canUnwrap({ root, helpers, declarations }: Closure): boolean {
  const taken = [...declarations.keys(), ...helpers.flatMap(({ globals }) => globals), "actual"];
  return (
    returnedBy(root.node) !== undefined &&
    countReturns(root.node.body) <= 1 &&
    !root.own.some((name) => taken.includes(name))
  );
}

function bodyOf(closure: Closure, inPage: boolean): Pick<Steps, "statements" | "value" | "isPromise"> {
  const { source, node } = closure.root;
  const returned = returnedBy(node);
  if (!returned || !canUnwrap(closure)) {
    return {
      statements: (makeScene) => (inPage ? "" : `const givenScene = ${makeScene};`),
      value: `(${source})(${inPage ? "page" : "givenScene"})`,
      isPromise: true,
    };
  }
  const [parameter] = node.params.map(({ start, end }) => source.slice(start, end));
  const last = node.body.type === "BlockStatement" ? node.body.body.at(-1) : undefined;
  const before = last ? source.slice(node.body.start + 1, last.start).trim() : "";
  return {
    statements: (makeScene) =>
      parameter && parameter !== "page"
        ? `const ${parameter} = ${inPage ? "page" : makeScene};\n${before}`
        : before,
    value: source.slice(returned.start, returned.end),
    isPromise: !NEVER_A_PROMISE.test(returned.type),
  };
}

/** Throws NotStandalone, with the reason, for a rule that needs the harness. */
async function stepsOf(rule: Rule): Promise<Steps> {
  if (rule.uses === "devtools") throw new NotStandalone("It needs a DevTools session.");
  const closure = await closureOf(rule.inPage ?? rule.run);
  const nodes = [closure.root, ...closure.helpers].map(({ node }) => node as AnyNode);
  const words = [...new Set(nodes.flatMap(wordsIn))];
  if (SERVER_WORDS.some((word) => words.includes(word)) || nodes.some(holdsResponse)) {
    throw new NotStandalone("It needs a server that holds a response back or reports its requests.");
  }
  const reserved = RESERVED.find((name) => closure.declarations.has(name));
  if (reserved) throw new NotStandalone(`It has a variable named \`${reserved}\`, as the helpers do.`);
  const top = fateOfTop(nodes, words);
  if (rule.headers && top !== "stays")
    throw new NotStandalone("It has headers and also leaves its top document.");
  const declarations = [...closure.declarations.values()];
  const literals = declarations.flatMap((text) =>
    [...text.matchAll(/"(\w+)"/g)].flatMap(([, word = ""]) => memberWords(word)),
  );
  return {
    declarations: declarations.map((text) => (text.includes("\n") ? `\n${text}\n` : text)).join("\n"),
    ...bodyOf(closure, rule.inPage !== undefined),
    words: [...new Set([...words, ...literals, "page", ...(top === "replaced" ? [".inPopup"] : [])])],
    top,
  };
}

export function sceneCall({ top }: Steps, maker = "newScene"): string {
  return top === "replaced" ? `await ${maker}().inPopup()` : `${maker}()`;
}

/** The body of a function that needs nothing from around it and returns the rule's value. */
export function functionBody(steps: Steps, maker?: string): string {
  const setUp = steps.declarations && `${steps.declarations}\n\n`;
  return `{\n${setUp}${steps.statements(sceneCall(steps, maker))}\nreturn ${steps.value};\n}`.replace(
    /\n+return/,
    "\nreturn",
  );
}

export function expectedSource({ expected }: Pick<Rule, "expected">): string {
  return JSON.stringify(expected).replaceAll(JSON.stringify(UNDEFINED), "undefined");
}

/** The reason instead of the steps, for a rule that needs the harness. */
export function stepsOrReason(rule: Rule): Promise<Steps | string> {
  return stepsOf(rule).catch((error: unknown) =>
    error instanceof NotStandalone ? error.message : Promise.reject(error),
  );
}
