import { memo, type ReactNode } from "react";
import { ItemControls, type Place } from "#features/editor/item-controls.tsx";
import type { Item } from "#features/paper/paper.ts";
import { Columns } from "./columns.tsx";

/** About the least text that fills a column well. */
const COLUMN_CHARACTERS = 220;
const LONG_STORY_CHARACTERS = 900;
const LONG_TITLE_CHARACTERS = 70;

function titleStyle({ kind, title }: Item, isLead: boolean, isWide: boolean): string {
  if (isLead && title.length <= LONG_TITLE_CHARACTERS)
    return "text-4xl/[1.05] font-black @3xl:text-6xl/[1.05] print:text-[28pt]";
  if (isLead || isWide) return "text-3xl/[1.1] font-extrabold @3xl:text-4xl/[1.1] print:text-[19pt]";
  return kind === "story"
    ? "text-2xl/[1.15] font-extrabold print:text-[14pt]"
    : "text-xl/[1.2] font-bold print:text-[11pt]";
}

function paragraphs(body: string): ReactNode {
  return body.split(/\n\s*\n/).map((paragraph, index) => (
    <p key={index} dir="auto">
      {paragraph}
    </p>
  ));
}

export const Article = memo(function Article({
  item,
  isLead = false,
  ...place
}: Place & {
  item: Item;
  isLead?: boolean;
}): ReactNode {
  const { title, summary, body, url, source } = item;
  const isWide = isLead || (body?.length ?? 0) > LONG_STORY_CHARACTERS;
  const Heading = isLead ? "h2" : "h3";
  // The real host is always shown, since a source's name is whatever the sender says it is.
  const host = url && new URL(url).host;
  return (
    <article
      id={`item-${item.id}`}
      tabIndex={-1}
      className={
        isLead
          ? ""
          : `mb-4 border-b border-rule pb-3 ${isWide ? "[column-span:all]" : body ? "" : "break-inside-avoid"}`
      }
    >
      <Heading
        dir="auto"
        className={`break-inside-avoid break-after-avoid font-display text-balance ${titleStyle(item, isLead, isWide)}`}
      >
        {url ? (
          <a
            href={url}
            target="_blank"
            rel="noopener noreferrer"
            className="hover:text-stamp hover:underline"
          >
            {title}
          </a>
        ) : (
          title
        )}
      </Heading>
      {(source ?? host) && (
        <p className="label mt-2 flex break-inside-avoid break-after-avoid flex-wrap gap-x-3 text-stamp">
          {source && <bdi>{source}</bdi>}
          {host && <span className="font-normal tracking-normal text-faded normal-case">{host} ↗</span>}
        </p>
      )}
      {summary && (
        <p dir="auto" className={isLead ? "mt-3 text-2xl/snug italic" : "mt-1.5"}>
          {summary}
        </p>
      )}
      {body && (
        <div className={`copy ${isLead ? "drop-cap mt-4 border-t border-rule pt-4" : "mt-2"}`}>
          {isWide ? (
            <Columns most={Math.ceil(body.length / COLUMN_CHARACTERS)}>{paragraphs(body)}</Columns>
          ) : (
            paragraphs(body)
          )}
        </div>
      )}
      <ItemControls item={item} {...place} />
    </article>
  );
});
