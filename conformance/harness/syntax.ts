import { type AnyNode, type Function as FunctionNode, type Expression, parseExpressionAt } from "acorn";

export interface ParsedFunction {
  /** The function as an expression. Node has already blanked its types. */
  source: string;
  node: FunctionNode;
}

export const SYNTAX = { ecmaVersion: "latest", ranges: true } as const;

export function parseFunction(value: unknown): ParsedFunction {
  // A method, such as `async run({ top }) {`, is no expression until it has the keyword.
  const source = String(value).replace(/^(async\s+)?(?!function\b|async\b)(\w+\s*\()/, "$1function $2");
  return { source, node: parseExpressionAt(source, 0, SYNTAX) as FunctionNode };
}

/** The expression that a function ends by returning. */
export function returnedBy({ body }: FunctionNode): Expression | undefined {
  if (body.type !== "BlockStatement") return body;
  const last = body.body.at(-1);
  return (last?.type === "ReturnStatement" && last.argument) || undefined;
}

/** `b` in `b` and in `a.b`. */
export function lastName(node: AnyNode): string | undefined {
  if (node.type === "ChainExpression") return lastName(node.expression);
  if (node.type === "MemberExpression") return node.computed ? undefined : lastName(node.property);
  return node.type === "Identifier" ? node.name : undefined;
}
