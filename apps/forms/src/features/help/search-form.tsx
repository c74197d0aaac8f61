import { controlProps, toolAttributes } from "@webmcp-reference/webmcp";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { searchHelpTool as tool } from "./search-help.tool.ts";

/** Plain HTML with no hook. It needs no script to answer, so it is a tool from the moment it is parsed. */
export function SearchForm({ query }: { query?: string }): ReactNode {
  return (
    <search>
      <form
        action="/help"
        {...toolAttributes(tool)}
        className="flex max-w-xl gap-2 rounded-2xl bg-white p-2 text-ink"
      >
        <label className="flex min-w-0 grow items-center gap-2 pl-2">
          <Search size={20} className="shrink-0 text-muted" />
          <span className="sr-only">Search the help articles</span>
          <input
            key={query}
            type="search"
            {...controlProps(tool, "query")}
            defaultValue={query}
            placeholder="Flat tire, refund, frame size…"
            className="w-full rounded-lg p-2 placeholder:text-muted"
          />
        </label>
        <button className="button">Search</button>
      </form>
    </search>
  );
}
