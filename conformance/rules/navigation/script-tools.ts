import type { Doc } from "../../harness/doc.ts";
import { required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, EXECUTES, FRAMES, TOOLCANCEL } from "../prerequisites.ts";
import { callInFlight, finishCall, keptResult, pendingResult, signalAborts } from "../scenes.ts";

/** The top page calls a frame's tool, which sends that frame to `destination` and then returns or never settles. */
async function callNavigatingTool(top: Doc, destination: Doc, ending: "returns" | "hangs"): Promise<void> {
  const frame = await top.embed();
  await frame.run(
    (page, { url, ending }) =>
      page.register("go", {
        execute: () => {
          location.href = url;
          return ending === "returns" ? { left: true } : new Promise(() => {});
        },
      }),
    { url: destination.url, ending },
  );
  await top.page.begin("go");
}

const needs = [FRAMES];

export default [
  required({
    name: "script-tool-rejects",
    title:
      "A script tool that navigates its frame and never settles rejects the parent's call, and does not give null.",
    covers: ["L1"],
    needs,
    expected: "rejected",
    run: async (scene) => {
      await callNavigatingTool(scene.top, scene.prepare(), "hangs");
      return scene.top.run((page) => page.fate(page.pending));
    },
  }),
  required({
    name: "script-tool-error",
    title: "A call whose owner navigates away is an AbortError.",
    covers: ["L1"],
    needs: ["/navigation/script-tool-rejects"],
    expected: "rejected: AbortError",
    run: async (scene) => {
      await callNavigatingTool(scene.top, scene.prepare(), "hangs");
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "script-tool-cross-site",
    title: "A script tool that navigates its frame to another site rejects the parent's call.",
    covers: ["L1"],
    needs,
    expected: "rejected",
    run: async (scene) => {
      await callNavigatingTool(scene.top, scene.prepare({ origin: scene.origins.crossSite }), "hangs");
      return scene.top.run((page) => page.fate(page.pending));
    },
  }),
  required({
    name: "frame-result-before-unload",
    title: "A frame's tool that starts a navigation and returns before the unload delivers its result.",
    covers: ["L1", "X14"],
    needs,
    expected: { left: true },
    run: async (scene) => {
      await callNavigatingTool(scene.top, scene.prepare({ held: true }), "returns");
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "own-result-before-unload",
    title: "A page's own tool that starts a navigation and returns before the unload delivers its result.",
    covers: ["L3", "X14"],
    needs: [EXECUTES],
    expected: { left: true },
    run: ({ top, prepare }) =>
      top.run(
        async (page, url) => {
          await page.register("go", {
            execute: () => {
              location.href = url;
              return { left: true };
            },
          });
          return page.use("go");
        },
        prepare({ held: true }).url,
      ),
  }),
  required({
    name: "own-call-never-settles",
    title: "A page's call to its own tool is not settled by that page's unloading.",
    covers: ["L3"],
    needs: [EXECUTES],
    expected: null,
    run: async ({ top }) => {
      await callInFlight(top, top);
      await top.run((page) => {
        sessionStorage.clear();
        void Promise.allSettled([page.pending]).then(([{ status }]) =>
          sessionStorage.setItem("call", status),
        );
      });
      return (await top.navigate()).run(() => sessionStorage.getItem("call"));
    },
  }),
  required({
    name: "push-state",
    title: "A tool that calls pushState() delivers its result and stays registered.",
    covers: ["U1"],
    needs: [EXECUTES],
    expected: [{ moved: true }, ["go"]],
    inPage: async (page) => {
      await page.register("go", {
        execute: async () => {
          history.pushState(null, "", "?next");
          await page.flush();
          return { moved: true };
        },
      });
      return [await page.use("go"), await page.names()];
    },
  }),
  required({
    name: "fragment",
    title: "A fragment navigation in the owner's frame disturbs neither a call nor the tool.",
    covers: ["U1", "L1"],
    needs,
    expected: [{ done: true }, ["slow"]],
    run: async ({ top }) => {
      const frame = await top.embed();
      await callInFlight(top, frame);
      await frame.run(
        () =>
          new Promise<void>((resolve) => {
            addEventListener("hashchange", () => resolve());
            location.replace("#next");
          }),
      );
      await finishCall(frame);
      return [await pendingResult(top), await top.page.names()];
    },
  }),
  required({
    name: "no-content",
    title: "A navigation that is answered with 204 unloads nothing, so a call goes on.",
    covers: ["L1"],
    needs,
    expected: { done: true },
    run: async ({ top, prepare }) => {
      const frame = await top.embed();
      const nowhere = prepare({ status: 204 });
      await callInFlight(top, frame);
      await frame.run((_page, url) => location.assign(url), nowhere.url);
      await nowhere.requested();
      await top.page.flush();
      await finishCall(frame);
      return pendingResult(top);
    },
  }),
  required({
    name: "caller-navigates",
    title: "When the caller's frame navigates, the callback's signal aborts.",
    covers: ["L2"],
    needs: [FRAMES, CALLBACK_SIGNAL],
    expected: true,
    run: async ({ top }) => {
      const frame = await top.embed();
      await callInFlight(frame, top);
      await frame.navigate();
      return signalAborts(top);
    },
  }),
  required({
    name: "caller-navigates-toolcancel",
    title: "When the caller's frame navigates, toolcancel fires once at the owner.",
    covers: ["L2"],
    needs: [FRAMES, TOOLCANCEL],
    expected: 1,
    run: async ({ top }) => {
      const frame = await top.embed();
      await top.page.listen();
      await callInFlight(frame, top);
      await frame.navigate();
      return top.page.count("toolcancel", 1);
    },
  }),
  required({
    name: "frame-push-state",
    title: "pushState() in the owner's frame disturbs neither the parent's call nor its handle.",
    covers: ["L1", "X6"],
    needs,
    expected: [{ done: true }, { ran: "a" }],
    run: async ({ top }) => {
      const frame = await top.embed();
      await frame.page.register("a");
      await top.page.keep("a");
      await callInFlight(top, frame);
      await frame.run(() => history.pushState(null, "", "?next"));
      await finishCall(frame);
      return [await pendingResult(top), await keptResult(top)];
    },
  }),
];
