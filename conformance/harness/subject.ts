// Says what a rule's value is, since `Expected [] but got ["a"]` alone does not.
import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Definition } from "./rule.ts";
import { lastName, type ParsedFunction, parseFunction, returnedBy } from "./syntax.ts";

const LISTED = "the names of the listed tools";
const RESULT = "the call's result";

/** What the shared helpers give. */
const HELPERS = new Map(
  Object.entries({
    names: LISTED,
    namesAsListed: LISTED,
    listed: LISTED,
    listedOnce: LISTED,
    listedWith: LISTED,
    runs: "the tools whose callback ran",
    events: "the events that fired",
    uncaught: "the uncaught errors",
    registration: "the outcome of registering",
    signalAborts: "whether the callback's signal aborted",
    deliversResult: "whether the call's result arrived",
    counterexample: "the shortest sequence that departs from the model",
    call: RESULT,
    executeTool: RESULT,
    use: RESULT,
    pending: RESULT,
    submitInPage: `${RESULT}, in a list`,
    submitInFrame: `${RESULT}, in a list`,
    sendAndRead: RESULT,
    styledBy: "the elements that match",
    keptResult: RESULT,
    pendingResult: RESULT,
  }),
);

const ATTEMPTS = new Map(
  Object.entries({
    register: "registering",
    registerTool: "registering",
    names: "listing",
    getTools: "listing",
    call: "the call",
    pending: "the call",
    executeTool: "the call",
  }),
);

const LONGEST = 70;

/** Looks through `await`, `void` and a function to what gives the value. */
function core(node: AnyNode): AnyNode {
  if (node.type === "AwaitExpression") return core(node.argument);
  if (node.type === "UnaryExpression" && node.operator === "void") return core(node.argument);
  const returned = node.type === "ArrowFunctionExpression" && returnedBy(node);
  return returned ? core(returned) : node;
}

const nameOf = (node: AnyNode): string => lastName(node.type === "CallExpression" ? node.callee : node) ?? "";

/** What a variable is set to, if that is the awaited value of a call. */
function definitionOf(name: string, { node }: ParsedFunction): AnyNode | undefined {
  let found: AnyNode | undefined;
  simple(node, {
    VariableDeclarator({ id, init }) {
      if (
        lastName(id) === name &&
        init?.type === "AwaitExpression" &&
        init.argument.type === "CallExpression"
      )
        found = init;
    },
  });
  return found;
}

function describe(given: AnyNode, parsed: ParsedFunction): string {
  const node = core(given);
  const definition = node.type === "Identifier" && definitionOf(node.name, parsed);
  if (definition) return describe(definition, parsed);
  const quote = ({ start, end }: AnyNode): string => {
    const text = parsed.source.slice(start, end).replaceAll(/\s+/g, " ");
    return `\`${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}\``;
  };
  if (node.type === "ArrayExpression") {
    return `[${node.elements.map((element) => (element ? describe(element, parsed) : "")).join(", ")}]`;
  }
  if (node.type === "ObjectExpression") {
    const members = node.properties.map((member) =>
      member.type === "Property"
        ? `${lastName(member.key) ?? quote(member.key)}: ${describe(member.value, parsed)}`
        : quote(member),
    );
    return `{ ${members.join(", ")} }`;
  }
  const name = nameOf(node);
  const [first, second] = node.type === "CallExpression" ? node.arguments : [];
  if (!first) return HELPERS.get(name) ?? quote(node);
  if (["run", "result", "all", "leaveAndRestore"].includes(name)) return describe(first, parsed);
  if (name === "whileBusy" && second) return describe(second, parsed);
  if (name === "map" && core(first) !== first) return `${describe(first, parsed)} of each`;
  if (name === "count" && first.type === "Literal") return `the number of ${String(first.value)} events`;
  if (name === "outcome" || name === "fate") {
    return `the outcome of ${ATTEMPTS.get(nameOf(core(first))) ?? quote(core(first))}`;
  }
  return HELPERS.get(name) ?? quote(node);
}

export function subjectOf({ gives, inPage, run }: Pick<Definition, "gives" | "inPage" | "run">): string {
  if (gives) return gives;
  const parsed = parseFunction(inPage ?? run);
  const returned = returnedBy(parsed.node);
  return returned ? describe(returned, parsed) : "the value";
}
