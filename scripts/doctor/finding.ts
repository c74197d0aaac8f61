import { styleText } from "node:util";

export interface Finding {
  subject: string;
  /** Only "stop" would stop `npm start`. */
  level: "fine" | "warning" | "stop";
  /** What was found, and on further lines what to do about it. */
  text: string;
}

const finding =
  (level: Finding["level"]) =>
  (subject: string, ...lines: string[]): Finding => ({ subject, level, text: lines.join("\n").trimEnd() });

export const fine = finding("fine");
export const warning = finding("warning");
export const stop = finding("stop");

const MARKS = { fine: ["green", "✓"], warning: ["yellow", "!"], stop: ["red", "✗"] } as const;
const SUBJECT_WIDTH = 10;

export function format({ subject, level, text }: Finding): string {
  const [colour, mark] = MARKS[level];
  const indented = text.replaceAll(/\n+/g, `\n${" ".repeat(SUBJECT_WIDTH + 2)}`);
  return `${styleText(colour, mark)} ${subject.padEnd(SUBJECT_WIDTH)}${indented}`;
}

export function verdict(findings: Finding[]): string {
  if (findings.some(({ level }) => level === "stop")) return "npm start would fail. Mend what is marked ✗.";
  const isWarned = findings.some(({ level }) => level === "warning");
  return isWarned ? "Nothing here stops npm start. What is marked ! is worth a look." : "All is well.";
}
