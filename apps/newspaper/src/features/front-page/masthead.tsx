import { sayDate } from "@webmcp-reference/site-kit/say-date";
import { useSyncExternalStore, type ReactNode } from "react";
import { today } from "#features/paper/dates.ts";
import type { Paper } from "#features/paper/paper.ts";

const EAR = "hidden border border-ink px-3 py-2 text-center text-sm/tight italic @5xl:block";

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000);
  return () => clearInterval(timer);
}

export function Masthead({ paper }: { paper: Paper }): ReactNode {
  // The exported HTML cannot know the day on which it is read.
  const readerToday = useSyncExternalStore(subscribeToClock, today, () => null);
  const date = paper.date ?? readerToday;
  return (
    <header>
      <div className="grid items-center gap-6 pb-3 @5xl:grid-cols-[9rem_1fr_9rem]">
        <p className={EAR}>“All the news you asked for, and none you didn’t.”</p>
        <h1 className="text-center font-masthead text-[clamp(1.9rem,9.5cqw,3.5rem)]/none @3xl:text-7xl @7xl:text-8xl print:text-[46pt]">
          The Morning Context
        </h1>
        <p className={EAR}>
          <span className="label block not-italic text-stamp">Personal edition</span>
          Set by your agent, edited by you.
        </p>
      </div>
      <div className="label flex justify-center border-t border-b-4 border-ink [border-bottom-style:double] py-1.5 @2xl:justify-between">
        <span className="hidden flex-1 @2xl:block">Circulation: one</span>
        <time dateTime={date ?? undefined} className="font-extrabold">
          {date ? sayDate(date) : "Today’s edition"}
        </time>
        <span className="hidden flex-1 text-right @2xl:block">Price: free</span>
      </div>
    </header>
  );
}
