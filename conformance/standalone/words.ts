// The names that code may refer to: "x" for a variable, ".x" for a member and "page.x" for a member of `page`.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { lastName } from "../harness/syntax.ts";

/** For the helpers, which name each member plainly. */
export function wordsInHelper(node: AnyNode): string[] {
  const words = new Set<string>();
  full(node, (part) => {
    if (part.type === "Identifier") words.add(part.name);
    if (part.type !== "MemberExpression" || part.computed) return;
    const name = part.property.type === "PrivateIdentifier" ? `#${part.property.name}` : lastName(part);
    words.add(`.${name}`);
    if (lastName(part.object) === "page") words.add(`page.${name}`);
  });
  return [...words];
}

/** What a rule may mean by a name that it uses as a member, of any object. */
export const memberWords = (name: string): string[] => [`.${name}`, `page.${name}`];

/** A rule may also destructure, or pick a member by a string. A word too many only keeps a needless helper. */
export function wordsIn(node: AnyNode): string[] {
  const words = wordsInHelper(node);
  const members = words.flatMap((word) => (word.startsWith(".") ? word.slice(1) : []));
  full(node, (part) => {
    if (part.type === "Literal" && /^\w+$/.test(String(part.value))) members.push(String(part.value));
    if (part.type !== "ObjectPattern") return;
    members.push(...part.properties.flatMap((one) => (one.type === "Property" && lastName(one.key)) || []));
  });
  return [...new Set([...words, ...members.flatMap(memberWords)])];
}
