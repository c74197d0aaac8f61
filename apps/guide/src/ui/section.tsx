import type { ReactNode } from "react";

export function Section(props: { id: string; title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <section id={props.id} className="column py-12">
      <h2 className="text-4xl">{props.title}</h2>
      <p className="mt-2 mb-8 max-w-3xl text-lg text-muted">{props.lead}</p>
      {props.children}
    </section>
  );
}

export function PageHead(props: { eyebrow: string; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="column pt-12 pb-9">
      <p className="eyebrow text-indigo">{props.eyebrow}</p>
      <h1 className="mt-2 text-4xl sm:text-5xl">{props.title}</h1>
      <p className="mt-4 max-w-3xl text-lg/relaxed text-muted">{props.children}</p>
    </div>
  );
}
