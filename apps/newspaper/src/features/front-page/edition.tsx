import type { ReactNode } from "react";
import type { Item } from "#features/paper/paper.ts";
import { Article } from "./article.tsx";
import { Columns } from "./columns.tsx";
import { Task } from "./task.tsx";

const TASKS_BESIDE_LEAD = 4;

/** Lays out any mix of items: a lead with the agenda beside it, then bands of columns. */
export function Edition({ items }: { items: readonly Item[] }): ReactNode {
  const {
    story: stories = [],
    headline: headlines = [],
    task: tasks = [],
  } = Object.groupBy(items, (item) => item.kind);
  const lead = stories[0] ?? headlines[0];
  const beside = lead ? tasks.slice(0, TASKS_BESIDE_LEAD) : [];
  return (
    <div className="flex flex-col gap-7 print:block print:space-y-4">
      {lead && (
        <div className="flex flex-col gap-7 md:flex-row print:flex-row print:gap-4">
          <div className="min-w-0 flex-1">
            <Article item={lead} isLead />
          </div>
          {beside.length > 0 && (
            <section className="border-rule md:w-1/4 md:border-l md:pl-7 print:w-1/4 print:border-l print:pl-4">
              <h2 className="section-head text-stamp">The Agenda</h2>
              {beside.map((item) => (
                <Task key={item.id} item={item} />
              ))}
            </section>
          )}
        </div>
      )}
      <Band title="The Day’s Stories" items={stories.filter((item) => item !== lead)} />
      <Band title="In Brief" items={headlines.filter((item) => item !== lead)} />
      <Band title={lead ? "The Agenda, Continued" : "The Agenda"} items={tasks.slice(beside.length)} />
    </div>
  );
}

function Band({ title, items }: { title: string; items: Item[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h2 className="section-head">{title}</h2>
      <Columns most={items.length}>
        {items.map((item) =>
          item.kind === "task" ? <Task key={item.id} item={item} /> : <Article key={item.id} item={item} />,
        )}
      </Columns>
    </section>
  );
}
