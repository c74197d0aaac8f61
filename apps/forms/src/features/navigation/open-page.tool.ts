import { defineTool, described, ok, type Call } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf } from "#lib/options.ts";

export const PAGES = {
  home: "Contact",
  help: "Help",
  warranty: "Warranty",
  repair: "Repair",
  staff: "Staff",
};

export const pathOf = (page: keyof typeof PAGES): string => (page === "home" ? "/" : `/${page}`);

// The header's links, for an agent. A form is a tool only on its own page, so the agent needs a way there.
export const openPageTool = defineTool({
  name: "open_page",
  title: "Open a page",
  description:
    "Goes to another page of the support desk. Each page has its own tools, so list them again afterwards, or take a snapshot.",
  input: z.object({
    page: described(
      oneOf(PAGES),
      "home: requests and tickets. help: articles. warranty: make a claim. repair: book the workshop. staff: needs sign-in.",
    ),
  }),
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute({ page }, { context, show }: Call<{ go: (path: string) => void }>) {
    await show(() => context.go(pathOf(page)));
    return ok({ page });
  },
});
