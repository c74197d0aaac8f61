import type { ReactNode } from "react";

export type SearchParams = Record<string, string | string[] | undefined>;

interface Props {
  title: string;
  lead?: string;
  /** Goes under the lead, on the colored band. */
  tool?: ReactNode;
  picture?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, lead, tool, picture, children }: Props): ReactNode {
  return (
    // A container, so that the layout follows the room left beside a docked panel.
    <main id="main" className="@container grow">
      <div className="on-plum">
        <div className="column flex items-end justify-between gap-10">
          <div className="grid min-w-0 grow gap-4 pt-6 pb-12">
            <h1 tabIndex={-1} className="text-4xl outline-none sm:text-5xl">
              {title}
            </h1>
            {lead && <p className="max-w-xl text-lg text-pretty text-plum-soft">{lead}</p>}
            {tool}
          </div>
          {picture}
        </div>
      </div>
      <div className="column py-10">{children}</div>
    </main>
  );
}
