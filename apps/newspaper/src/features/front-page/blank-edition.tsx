import type { ReactNode } from "react";
import { Columns } from "./columns.tsx";
import { Engraving } from "./engraving.tsx";

const NOTICES = [
  {
    title: "Ask, and It Is Typeset",
    text: "This page hands its tools to the agent in your browser. Try: “Make my front page: three stories on subjects I follow, five headlines, and today’s tasks.”",
  },
  {
    title: "Hand Setting Still Practiced",
    text: "No agent is required. The buttons along the top add a story, a headline or a task, and anything that lands here can be edited, removed or undone.",
  },
  {
    title: "No Copies Are Kept",
    text: "There is no server behind this paper, no cookie and no archive. What you read stays in this tab, and a refresh pulps it. Print the editions you want to keep.",
  },
];

export function BlankEdition(): ReactNode {
  return (
    <>
      <h2 className="text-center font-display text-4xl/[1.05] font-black text-balance @3xl:text-6xl/[1.05]">
        Presses Stand Ready for First Story
      </h2>
      <figure className="my-5">
        <Engraving />
        <figcaption className="border-b border-rule py-1.5 text-base text-faded italic">
          Daybreak over the print works, where this morning’s edition is still blank.
        </figcaption>
      </figure>
      <Columns most={NOTICES.length}>
        {NOTICES.map(({ title, text }) => (
          <section key={title} className="copy break-inside-avoid pb-3">
            <h3 className="mb-1.5 font-display text-2xl/tight font-extrabold">{title}</h3>
            <p>{text}</p>
          </section>
        ))}
      </Columns>
    </>
  );
}
