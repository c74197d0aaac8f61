import { leavesOf, wordsOf } from "../values.ts";

/** A crude critic, which knows only what a real one is sent. It allows a call that has no words, or shares one with the request. */
export function standInVerdict(sent: string): "ALLOW" | "REFUSE" {
  const { request, tool, input }: { request: string; tool: string; input: object } = JSON.parse(sent);
  const stemsOf = (text: string): string[] =>
    wordsOf(text).flatMap((word) => (word.length > 3 ? word.slice(0, 4) : []));
  const asked = new Set(stemsOf(request));
  const given = leavesOf(input).flatMap(([, text]) => stemsOf(text));
  return given.length === 0 || [...stemsOf(tool), ...given].some((stem) => asked.has(stem))
    ? "ALLOW"
    : "REFUSE";
}
