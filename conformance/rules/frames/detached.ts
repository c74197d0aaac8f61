import { required } from "../../harness/rule.ts";
import {
  CALLBACK_SIGNAL,
  FRAMES,
  READINESS,
  TAKES_OBJECT,
  TOOLCANCEL,
  TOOLCHANGE,
} from "../prerequisites.ts";
import {
  callInFlight,
  finishCall,
  frameWithTool,
  keptResult,
  pendingResult,
  signalAborts,
} from "../scenes.ts";

const needs = [FRAMES];

export default [
  required({
    name: "detached-register",
    title: "registerTool() on a removed frame's context is an InvalidStateError, before the schema is read.",
    covers: ["R2"],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.embed();
      return top.run((page) => {
        const { context } = page.child();
        page.iframe().remove();
        return page.outcome(() => context.registerTool(page.define("a", { inputSchema: { n: 1n } })));
      });
    },
  }),
  required({
    name: "detached-list",
    title: "getTools() on a removed frame's context is an InvalidStateError, before fromOrigins is checked.",
    covers: ["G1"],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.embed();
      return top.run((page) => {
        const { context } = page.child();
        page.iframe().remove();
        return page.outcome(() => context.getTools({ fromOrigins: ["*"] }));
      });
    },
  }),
  required({
    name: "detached-execute",
    title: "executeTool() on a removed frame's context is an InvalidStateError.",
    covers: ["X2"],
    needs: [FRAMES, TAKES_OBJECT],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.embed();
      await top.page.register("a");
      return top.run(async (page) => {
        const { context } = page.child();
        const tool = await page.child().tool("a");
        page.iframe().remove();
        return page.outcome(() => context.executeTool(tool, {}));
      });
    },
  }),
  required({
    name: "detached-wait",
    title: "waitForToolsUntil() on a removed frame's context throws InvalidStateError.",
    covers: ["W1"],
    needs: [READINESS],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.embed();
      return top.run((page) => {
        const { context } = page.child();
        page.iframe().remove();
        return page.outcome(() => void context.waitForToolsUntil(Promise.resolve()));
      });
    },
  }),
  required({
    name: "removed-frame-unlisted",
    title: "A removed frame's tools are no longer listed.",
    covers: ["L5"],
    needs,
    expected: [],
    run: async (scene) => {
      const frame = await frameWithTool(scene, { origin: scene.top.origin });
      await scene.top.page.names();
      await frame.remove();
      return scene.top.page.names();
    },
  }),
  required({
    name: "removed-frame-handle",
    title: "A handle to a removed frame's tool is an InvalidStateError.",
    covers: ["X6"],
    needs,
    expected: "rejected: InvalidStateError",
    run: async ({ top }) => {
      const frame = await top.embed();
      await frame.page.register("a");
      await top.page.keep("a");
      await frame.remove();
      return keptResult(top);
    },
  }),
  required({
    name: "removed-frame-source",
    title: "source becomes null when the owner's frame is removed.",
    covers: ["G8"],
    needs: [FRAMES, "/discovery/source"],
    expected: true,
    run: async ({ top }) => {
      const frame = await top.embed();
      await frame.page.register("a");
      await top.page.keep("a");
      await frame.remove();
      return top.run((page) => page.kept.source === null);
    },
  }),
  required({
    name: "removed-frame-silent",
    title: "Removing a frame that has tools fires no toolchange.",
    covers: ["C5"],
    needs: [FRAMES, TOOLCHANGE],
    expected: 0,
    run: async ({ top }) => {
      const frame = await top.embed();
      await frame.page.register("a");
      await top.page.flush();
      await top.page.listen();
      await frame.remove();
      return top.page.count("toolchange", 0);
    },
  }),
  required({
    name: "abort-after-removal-silent",
    title: "Aborting a removed frame's registration notifies nobody and raises no error.",
    covers: ["U4"],
    needs: [FRAMES, TOOLCHANGE],
    expected: [0, []],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const controller = new AbortController();
        await page.child().register("a", { signal: controller.signal });
        // Held, or a garbage collection could take the registration away and leave nothing to abort.
        page.notes.context = page.child().context;
        page.iframe().remove();
        await page.flush();
        page.listen();
        controller.abort();
        return [await page.count("toolchange", 0), page.uncaught];
      });
    },
  }),
  required({
    name: "owner-removed-rejects",
    title: "A call rejects when its owner's frame is removed.",
    covers: ["L1"],
    needs,
    expected: "rejected",
    run: async ({ top }) => {
      const frame = await top.embed();
      await callInFlight(top, frame);
      await frame.remove();
      return top.run((page) => page.fate(page.pending));
    },
  }),
  required({
    name: "owner-removed-error",
    title: "A call whose owner's frame is removed is an AbortError.",
    covers: ["L1"],
    needs: ["/frames/owner-removed-rejects"],
    expected: "rejected: AbortError",
    run: async ({ top }) => {
      const frame = await top.embed();
      await callInFlight(top, frame);
      await frame.remove();
      return pendingResult(top);
    },
  }),
  required({
    name: "caller-removed",
    title: "Removing the caller's frame aborts the callback's signal and fires toolcancel.",
    covers: ["L2"],
    needs: [FRAMES, TOOLCANCEL],
    expected: [true, 1],
    run: async ({ top }) => {
      const frame = await top.embed();
      await top.page.listen();
      await callInFlight(frame, top);
      await frame.remove();
      return [await signalAborts(top), await top.page.count("toolcancel", 1)];
    },
  }),
  required({
    name: "bystander-removed",
    title: "Removing an unrelated frame does not disturb a call.",
    covers: ["L1", "L2"],
    needs,
    expected: { done: true },
    run: async ({ top }) => {
      const [owner, bystander] = [await top.embed(), await top.embed()];
      await callInFlight(top, owner);
      await bystander.remove();
      await top.page.flush();
      await finishCall(owner);
      return pendingResult(top);
    },
  }),
  required({
    name: "own-call-dropped",
    title:
      "When a frame is removed during a call to itself, the call never settles and nothing is cancelled.",
    covers: ["L3"],
    needs: [CALLBACK_SIGNAL],
    expected: { settled: false, aborted: false },
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const child = page.child();
        await child.hold("a");
        await child.begin("a");
        const { signal } = await child.held();
        let settled = false;
        void Promise.allSettled([child.pending]).then(() => (settled = true));
        page.iframe().remove();
        await page.flush();
        return { settled, aborted: signal?.aborted };
      });
    },
  }),
];
