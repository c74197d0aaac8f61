// REPORT.md of a reproduction: what a bug tracker asks for.
import { escapeMarkdown, fenced } from "../report/escape.ts";
import type { Cell, Matrix, MatrixColumn, Row } from "../report/matrix.ts";
import { TURNING_ON } from "../targets/products.ts";
import { GENERATED } from "./markup.ts";
import type { Recipe } from "./repro-files.ts";

const runtimeOf = ({ browser, runtime }: MatrixColumn): string => escapeMarkdown(`${browser}, ${runtime}`);

function stepsToTake(recipe: Recipe, { runtime, engine }: MatrixColumn, files: string[]): string[] {
  const polyfill = files.includes("polyfill.js")
    ? "Leave the browser's own WebMCP off. The pages load `polyfill.js`."
    : `Leave the browser's own WebMCP off, and load ${escapeMarkdown(runtime)} before any other script in each HTML file.`;
  const opening = files.includes("server.mjs")
    ? ["Run `node server.mjs` in this folder. It needs no packages.", "Open <http://localhost:8400/>."]
    : ["Open `index.html`. If the browser refuses tools on a `file:` URL, serve it from localhost."];
  return [
    runtime === "native" ? `To turn WebMCP on, ${TURNING_ON[engine]}.` : polyfill,
    ...(recipe.usesInsecureHost
      ? ["Map `insecure.test` to 127.0.0.1, in the hosts file or with `--host-resolver-rules`."]
      : []),
    ...(recipe.opensPopup
      ? ["Allow popups for localhost, or start Chromium with `--disable-popup-blocking`."]
      : []),
    ...opening,
    "The steps run by themselves. The page shows what was expected and what it got.",
  ];
}

function gotIn(cell: Cell | null | undefined): string {
  if (!cell) return "Not run";
  return cell.actual ?? cell.message ?? cell.status;
}

export function reportOf(matrix: Matrix, row: Row, column: number, recipe: Recipe, files: string[]): string {
  const [subject, cell] = [matrix.columns[column], row.cells[column]];
  if (!subject) throw new Error(`The matrix has no column ${column}`);
  const others = matrix.columns.flatMap((other, index) =>
    index === column
      ? []
      : `| ${runtimeOf(other)} | ${other.date} | ${row.cells[index]?.status ?? ""} | ${escapeMarkdown(gotIn(row.cells[index]))} |`,
  );
  const basis =
    row.statements.length > 0
      ? `The draft of ${matrix.draftDate}, paraphrased:\n\n${row.statements.map((text) => `- ${text}`).join("\n")}`
      : "The draft does not cover this.";
  const sections = [
    `# ${escapeMarkdown(row.title)}`,
    `**${cell?.status ?? "Not run"}** on ${runtimeOf(subject)} (${subject.os}, ${subject.date}).`,
    cell?.reason && `Known cause: ${cell.reason}`,
    row.upstream && `${row.upstream.note} <${row.upstream.url}>`,
    "## Steps",
    stepsToTake(recipe, subject, files)
      .map((step, index) => `${index + 1}. ${step}`)
      .join("\n"),
    "## Expected",
    `The value is ${recipe.subject}.`,
    row.expected === undefined
      ? "Nobody specifies it, but the browser must not crash."
      : fenced(row.expected),
    "## Got",
    fenced(gotIn(cell)),
    "## Basis",
    basis,
    row.citation && `Source: <${row.citation}>`,
    others.length > 0 &&
      `## Other runtimes\n\n| Runtime | Date | Result | Got |\n| --- | --- | --- | --- |\n${others.join("\n")}`,
    `${GENERATED} from its ${row.level} rule \`${row.id}\`.`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
