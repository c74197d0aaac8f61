import type { Failure } from "@webmcp-reference/webmcp";

/** The labels that a form shows, by the names that a program knows its fields by. */
export type Labels = Record<string, string>;

/** "postalCode is required." becomes "ZIP code is required.". A message starts with its field's name. */
export function withLabel(message: string, labels: Labels): string {
  const labelled = message.replace(/^\w+(?=[ :])/, (name) =>
    Object.hasOwn(labels, name) ? (labels[name] ?? name) : name,
  );
  return labelled.charAt(0).toUpperCase() + labelled.slice(1);
}

/** A failure as a person should read it. Advice that only an agent can use belongs in a `hint`, which this leaves out. */
export function forReader({ error, fields }: Failure, labels: Labels = {}): string {
  return (fields ? Object.values(fields) : [error]).map((message) => withLabel(message, labels)).join(" ");
}
