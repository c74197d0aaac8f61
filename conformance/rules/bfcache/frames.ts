import { observed, required } from "../../harness/rule.ts";
import { CROSS_ORIGIN, FRAMES, TOOLCHANGE } from "../prerequisites.ts";
import {
  allowedFrame,
  callInFlight,
  deliversResult,
  finishCall,
  frameWithTool,
  keptResult,
  pendingResult,
  registration,
} from "../scenes.ts";

const KINDS = [
  { kind: "same-origin", origin: "main", needs: [FRAMES] },
  { kind: "cross-site", origin: "crossSite", needs: [CROSS_ORIGIN] },
] as const;

export default [
  ...KINDS.flatMap(({ kind, origin, needs: [prerequisite] }) => [
    required({
      name: `${kind}-frame-tools`,
      title: `After a restore, a page lists and runs the tool of its ${kind} frame.`,
      covers: ["L4"],
      needs: [prerequisite],
      expected: { ran: "a" },
      run: async (scene) => {
        const frame = await frameWithTool(scene, { origin: scene.origins[origin] });
        await scene.top.leaveAndRestore();
        return scene.top.page.use("a", [frame.origin]);
      },
    }),
    required({
      name: `${kind}-frame-handle`,
      title: `A ${kind} frame's handle to its parent's tool still works after a restore.`,
      covers: ["L4", "X10"],
      needs: [prerequisite],
      expected: { ran: "a" },
      run: async (scene) => {
        const { top } = scene;
        const frame = await allowedFrame(scene, { origin: scene.origins[origin] });
        await top.page.register("a", { exposedTo: [frame.origin] });
        await frame.page.keep("a", [top.origin]);
        await top.leaveAndRestore();
        return keptResult(frame);
      },
    }),
    required({
      name: `${kind}-frame-notifies`,
      title: `After a restore, a ${kind} frame's registration reaches its parent as one toolchange.`,
      covers: ["C2"],
      needs: [prerequisite, TOOLCHANGE],
      expected: 1,
      run: async (scene) => {
        const { top } = scene;
        const frame = await allowedFrame(scene, { origin: scene.origins[origin] });
        await top.page.listen();
        await top.leaveAndRestore();
        await frame.page.register("a", { exposedTo: [top.origin] });
        return top.page.count("toolchange", 1);
      },
    }),
    required({
      name: `${kind}-call-ended`,
      title: `Entering BFCache ends a call to a ${kind} frame, so no result arrives after the restore.`,
      covers: ["L6", "L1"],
      needs: [prerequisite],
      expected: false,
      run: async (scene) => {
        const { top } = scene;
        const frame = await allowedFrame(scene, { origin: scene.origins[origin] });
        await callInFlight(top, frame);
        await top.leaveAndRestore();
        return deliversResult(top, frame);
      },
    }),
    observed({
      name: `${kind}-call-in-flight`,
      title: `How a call to a ${kind} frame that is pending across a restore settles, if it does.`,
      covers: ["L6"],
      needs: [prerequisite],
      run: async (scene) => {
        const { top } = scene;
        const frame = await allowedFrame(scene, { origin: scene.origins[origin] });
        await callInFlight(top, frame);
        await top.leaveAndRestore();
        await finishCall(frame);
        return pendingResult(top);
      },
    }),
  ]),
  required({
    name: "exposure-survives",
    title: "A restore neither widens nor narrows a frame's exposure.",
    covers: ["G4", "L4"],
    needs: [CROSS_ORIGIN],
    expected: ["a"],
    run: async (scene) => {
      const frame = await frameWithTool(scene);
      await frame.page.register("private");
      await scene.top.leaveAndRestore();
      return scene.top.page.names([frame.origin]);
    },
  }),
  required({
    name: "denial-survives",
    title: "A frame that policy denies is still denied after a restore.",
    covers: ["P1"],
    needs: ["/policy/cross-origin-denied"],
    expected: "NotAllowedError",
    run: async ({ top, origins }) => {
      const frame = await top.embed({ origin: origins.other });
      await top.leaveAndRestore();
      return registration(frame);
    },
  }),
  required({
    name: "cached-frame-hidden",
    title: "The next page does not list the tools of the cached page's frame.",
    covers: ["L5"],
    needs: [FRAMES],
    expected: [],
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return top.leaveAndRestore((page) => page.names());
    },
  }),
];
