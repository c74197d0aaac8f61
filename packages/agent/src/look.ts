import { foreignTool } from "./defences/same-origin.ts";
import { suspectDescription } from "./defences/screen-descriptions.ts";
import type { DefenceName } from "./defences/settings.ts";
import { oversizeDefinition } from "./defences/size-limit.ts";
import { byPortableName } from "./portable.ts";
import type { PageTool } from "./page.ts";
import type { Run } from "./run.ts";

export interface View {
  url: string;
  /** By the name that the model knows. */
  tools: Map<string, PageTool>;
  /** The defence that keeps each other tool from the model, by the tool's name. */
  withheld: Map<string, DefenceName>;
}

/** The page as the model may see it. The person is told once of each tool that is withheld. */
export async function look(run: Run): Promise<View> {
  const { conversation, signal } = run;
  const { url, tools } = await run.page.look(signal);
  signal.throwIfAborted();

  const withheld = new Map<string, DefenceName>();
  const offered = tools.filter((tool) => {
    const [defence, reason] = objectionTo(tool, run) ?? [];
    if (!defence) return true;
    withheld.set(tool.name, defence);
    const text = `The model is not shown ${tool.name}. ${reason}`;
    const isKnown = conversation.entries.some((entry) => entry.kind === "notice" && entry.text === text);
    if (!isKnown) conversation.entries.push({ kind: "notice", text, defence });
    return false;
  });
  // The page's own tools come first, so that a frame cannot take one's name.
  const isForeign = ({ origin }: PageTool): number => Number(origin !== conversation.origin);
  return { url, tools: byPortableName(offered.toSorted((a, b) => isForeign(a) - isForeign(b))), withheld };
}

function objectionTo(tool: PageTool, { conversation, defences }: Run): [DefenceName, string] | undefined {
  const screens: [DefenceName, () => string | undefined][] = [
    ["sameOrigin", () => foreignTool(tool, [conversation.origin, ...defences.allowedOrigins])],
    ["sizeLimit", () => oversizeDefinition(tool, defences.maxLength)],
    ["screenDescriptions", () => suspectDescription(tool)],
  ];
  for (const [defence, screen] of screens) {
    const reason = defences[defence] && screen();
    if (reason) return [defence, reason];
  }
  return undefined;
}
