import type { ReactNode } from "react";
import { byKind } from "#features/paper/order.ts";
import type { Item } from "#features/paper/paper.ts";
import { Article } from "./article.tsx";
import { Columns } from "./columns.tsx";
import { Task } from "./task.tsx";

const TASKS_BESIDE_LEAD = 4;

/** Lays out any mix of items: a lead with the agenda beside it, then bands of columns. */
export function Edition({ items }: { items: readonly Item[] }): ReactNode {
  const kinds = byKind(items);
  const { story: stories, headline: headlines, task: tasks } = kinds;
  const lead = stories[0] ?? headlines[0];
  const beside = lead ? tasks.slice(0, TASKS_BESIDE_LEAD) : [];

  function draw(item: Item): ReactNode {
    if (item.kind === "task") return <Task key={item.id} item={item} />;
    const peers = kinds[item.kind];
    const place = { isLead: item === lead, isFirst: item === peers[0], isLast: item === peers.at(-1) };
    return <Article key={item.id} item={item} {...place} />;
  }

  return (
    <div className="flex flex-col gap-7 print:block print:space-y-4">
      {lead && (
        <div className="flex flex-col gap-7 @3xl:flex-row print:flex-row print:gap-4">
          <div className="min-w-0 flex-1">{draw(lead)}</div>
          {beside.length > 0 && (
            <section className="border-rule @3xl:w-1/4 @3xl:border-l @3xl:pl-7 print:w-1/4 print:border-l print:pl-4">
              <h2 className="section-head text-stamp">The Agenda</h2>
              {beside.map(draw)}
            </section>
          )}
        </div>
      )}
      <Band title="The Day’s Stories">{stories.filter((item) => item !== lead).map(draw)}</Band>
      <Band title="In Brief">{headlines.filter((item) => item !== lead).map(draw)}</Band>
      <Band title={lead ? "The Agenda, Continued" : "The Agenda"}>
        {tasks.slice(beside.length).map(draw)}
      </Band>
    </div>
  );
}

function Band({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section>
      <h2 className="section-head">{title}</h2>
      <Columns most={children.length}>{children}</Columns>
    </section>
  );
}
