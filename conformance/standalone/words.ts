import type { AnyNode } from "acorn";
import { full } from "acorn-walk";

/**
 * The names that code may refer to: "x" for a variable, and ".x" for a member. A string or a key may be
 * used as a member's name, so a few too many are found, which only keeps a helper that was not needed.
 */
export function wordsIn(node: AnyNode): string[] {
  const words = new Set<string>();
  const addMember = (key: AnyNode): void => {
    if (key.type === "Identifier") words.add(`.${key.name}`);
    if (key.type === "PrivateIdentifier") words.add(`.#${key.name}`);
  };
  full(node, (part) => {
    if (part.type === "Identifier") words.add(part.name);
    if (part.type === "Literal" && typeof part.value === "string" && /^\w+$/.test(part.value))
      words.add(`.${part.value}`);
    if (part.type === "MemberExpression" && !part.computed) addMember(part.property);
    if (part.type === "ObjectPattern") {
      for (const property of part.properties) if (property.type === "Property") addMember(property.key);
    }
  });
  return [...words];
}
