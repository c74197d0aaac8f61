import { forReader } from "@webmcp-reference/site-kit/for-reader";
import type { Failure } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { LABELS } from "#lib/labels.ts";
import { Icon } from "./icon.tsx";
import { Link } from "./link.tsx";

export function Blank({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="my-8 flex flex-col items-center gap-4 rounded-2xl bg-sand px-6 py-16 text-center">
      <Icon name="larch" className="size-12 fill-forest stroke-none" />
      <h2 className="text-2xl">{title}</h2>
      {children}
    </div>
  );
}

export function BrowseLink(): ReactNode {
  return (
    <Link href="/products" className="button">
      Browse the shop
    </Link>
  );
}

export function Unavailable({ what }: { what: string }): ReactNode {
  return (
    <Blank title={`We can’t load ${what} right now`}>
      <p className="text-muted">The shop is not answering. Nothing has been lost.</p>
      <form>
        <button className="button">Try again</button>
      </form>
    </Blank>
  );
}

export function BadFilter({ failure, reset }: { failure: Failure; reset: string }): ReactNode {
  return (
    <Blank title="That filter doesn’t work">
      <p className="text-muted">{forReader(failure, LABELS)}</p>
      <Link href={reset} className="button">
        Clear the filters
      </Link>
    </Blank>
  );
}
