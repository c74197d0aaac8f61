import { required } from "../../harness/rule.ts";
import { EXECUTES, EXECUTE_TOOL, TOOLCHANGE } from "../prerequisites.ts";
import { listening } from "../scenes.ts";

export default [
  required({
    name: "popup-lists-apart",
    title: "A page and its same-origin popup do not list each other's tools.",
    covers: ["G2"],
    expected: [["a"], ["b"]],
    run: async ({ top }) => {
      const popup = await top.openPopup();
      await top.page.register("a");
      await popup.page.register("b");
      return [await top.page.names(), await popup.page.names()];
    },
  }),
  required({
    name: "popup-not-notified",
    title: "A popup's registration fires no toolchange in its opener.",
    covers: ["C2"],
    needs: [TOOLCHANGE],
    expected: 0,
    run: async ({ top }) => {
      const popup = await top.openPopup();
      await listening(top);
      await popup.page.register("b");
      return top.page.count("toolchange", 0);
    },
  }),
  ...(
    [
      ["popup-handle-rejects", "rejects", "fate", "rejected"],
      ["popup-handle-error", "is an InvalidStateError", "outcome", "InvalidStateError"],
    ] as const
  ).map(([name, claim, measure, expected]) =>
    required({
      name,
      title: `A call to a popup's tool ${claim}.`,
      covers: ["X8"],
      needs: [EXECUTES, EXECUTE_TOOL],
      expected,
      run: async ({ top }) => {
        const popup = await top.openPopup();
        await popup.page.register("b");
        await popup.run(async (page) => void (opener.conformancePage.notes.tool = await page.tool("b")));
        return top.run((page, measure) => page[measure](page.call(page.notes.tool as WebMCP.Tool)), measure);
      },
    }),
  ),
  required({
    name: "windowless-document",
    title: "A parsed document, which is never active, cannot register.",
    covers: ["R2"],
    needs: ["/surface/one-per-created-document"],
    expected: "InvalidStateError",
    inPage: (page) =>
      page.outcome(() =>
        new DOMParser()
          .parseFromString("", "text/html")
          .modelContext?.registerTool({ name: "a", description: "d", execute: () => 1 }),
      ),
  }),
];
