import type { ReactNode } from "react";
import { codeToHtml } from "shiki";
import { CopyButton } from "./copy-button.tsx";
import { readSource } from "./repository.ts";

interface Props {
  path: string;
  /** By default, the whole file. */
  code?: string;
  label?: string;
  /** Lines to pick out, from 1, and their class. */
  marked?: { lines: number[]; as: string };
}

export async function Source({
  path,
  code = readSource(path),
  label = path,
  marked,
}: Props): Promise<ReactNode> {
  const html = await codeToHtml(code.trimEnd(), {
    lang: path.split(".").at(-1) ?? "text",
    theme: "github-dark-default",
    colorReplacements: { "#0d1117": "transparent" },
    transformers: [
      {
        pre(node) {
          if (marked) this.addClassToHast(node, "compared");
        },
        line(node, number) {
          if (marked?.lines.includes(number)) this.addClassToHast(node, marked.as);
        },
      },
    ],
  });
  return (
    <figure className="dark min-w-0 overflow-hidden rounded-xl">
      <figcaption className="flex items-center justify-between gap-4 bg-dusk py-1.5 pr-2 pl-4">
        <span className="font-mono text-xs wrap-anywhere text-haze">{label}</span>
        <CopyButton text={code} what={label} />
      </figcaption>
      {/* Shiki escapes the code that it highlights. */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </figure>
  );
}
