// A call between origins takes another path through every runtime, so its outcomes are checked again here.
import type { Doc } from "../../harness/doc.ts";
import { required, type Scene } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, CROSS_ORIGIN, TOOLACTIVATED, TOOLCANCEL } from "../prerequisites.ts";
import {
  allowedFrame,
  callInFlight,
  finishCall,
  frameWithTool,
  keptResult,
  pendingResult,
  signalAborts,
  type Signals,
} from "../scenes.ts";

const needs = [CROSS_ORIGIN];

/** The top page has a call pending at a cross-origin frame, which this gives. */
async function calledFrame(scene: Scene, signals?: Signals): Promise<Doc> {
  const frame = await allowedFrame(scene);
  await callInFlight(scene.top, frame, signals);
  return frame;
}

export default [
  required({
    name: "result-is-json-text",
    title: "A cross-origin tool's string comes back as JSON text, with its quotes.",
    covers: ["X14"],
    needs,
    expected: '"hi"',
    run: async (scene) => {
      await (await calledFrame(scene)).run(async (page) => (await page.held()).finish("hi"));
      return scene.top.run((page) => page.pending);
    },
  }),
  required({
    name: "failure-error",
    title: "A cross-origin callback that rejects is an OperationError.",
    covers: ["X16"],
    needs,
    expected: "rejected: OperationError",
    run: async (scene) => {
      const frame = await calledFrame(scene);
      await frame.run(async (page) => (await page.held()).fail(new DOMException("", "NotFoundError")));
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "bad-input-error",
    title: "Input whose JSON is not an object is a DataError across origins too.",
    covers: ["X12"],
    needs,
    expected: "DataError",
    run: async (scene) => {
      await scene.top.page.keep("a", [(await frameWithTool(scene)).origin]);
      return scene.top.run((page) => page.outcome(page.call(page.kept, { toJSON: () => 1 })));
    },
  }),
  required({
    name: "stale-handle-error",
    title: "A handle to a cross-origin tool that was replaced is a NotFoundError.",
    covers: ["X10", "X9"],
    needs,
    expected: "rejected: NotFoundError",
    run: async (scene) => {
      const frame = await frameWithTool(scene, {}, { removable: true });
      await scene.top.page.keep("a", [frame.origin]);
      await frame.page.unregister("a");
      await frame.page.register("a", { removable: true, exposedTo: [scene.top.origin] });
      return keptResult(scene.top);
    },
  }),
  required({
    name: "unregister-mid-call",
    title: "A cross-origin call that has started delivers its result after its tool is removed.",
    covers: ["U3"],
    needs,
    expected: { done: true },
    run: async (scene) => {
      const frame = await calledFrame(scene, { removable: true });
      await frame.page.unregister("slow");
      await frame.page.flush();
      await finishCall(frame);
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "slow-call",
    title: "A cross-origin call that takes over a second is not timed out.",
    covers: ["X17"],
    needs,
    expected: { done: true },
    run: async (scene) => {
      const frame = await calledFrame(scene);
      await frame.run(async (page) => {
        const call = await page.held();
        setTimeout(() => call.finish({ done: true }), 1100);
      });
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "abort-reason",
    title: "Aborting a cross-origin call gives the caller its reason, and the owner only an AbortError.",
    covers: ["A3", "A4"],
    needs: [CROSS_ORIGIN, CALLBACK_SIGNAL],
    expected: ["rejected: stop", "AbortError"],
    run: async (scene) => {
      const frame = await calledFrame(scene, { cancellable: true });
      await scene.top.page.cancel("stop");
      await signalAborts(frame);
      return [
        await pendingResult(scene.top),
        await frame.run(async (page) => (await page.held()).signal?.reason?.name),
      ];
    },
  }),
  required({
    name: "completed-call-events",
    title: "A completed cross-origin call fires one toolactivated, at the owner, and cancels nothing.",
    covers: ["A1", "A5"],
    needs: [CROSS_ORIGIN, TOOLACTIVATED],
    expected: { owner: 1, caller: 0, cancelled: 0 },
    run: async (scene) => {
      const { top } = scene;
      const frame = await frameWithTool(scene);
      await Promise.all([top.page.listen(), frame.page.listen()]);
      await top.page.use("a", [frame.origin]);
      return {
        owner: await frame.page.count("toolactivated", 1),
        caller: await top.page.count("toolactivated", 0),
        cancelled: await frame.page.count("toolcancel", 0),
      };
    },
  }),
  required({
    name: "owner-removed",
    title: "A call whose cross-origin owner is removed is an AbortError.",
    covers: ["L1"],
    needs,
    expected: "rejected: AbortError",
    run: async (scene) => {
      await (await calledFrame(scene)).remove();
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "owner-navigates",
    title: "A call whose cross-origin owner navigates away is an AbortError.",
    covers: ["L1"],
    needs,
    expected: "rejected: AbortError",
    run: async (scene) => {
      await (await calledFrame(scene)).navigate();
      return pendingResult(scene.top);
    },
  }),
  required({
    name: "caller-removed",
    title: "Removing a cross-origin caller cancels its call at the owner.",
    covers: ["L2"],
    needs: [CROSS_ORIGIN, TOOLCANCEL],
    expected: true,
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await callInFlight(frame, scene.top);
      await frame.remove();
      return signalAborts(scene.top);
    },
  }),
  required({
    name: "removed-owner-handle",
    title: "A handle to a removed cross-origin frame's tool is an InvalidStateError.",
    covers: ["X6"],
    needs,
    expected: "rejected: InvalidStateError",
    run: async (scene) => {
      const frame = await frameWithTool(scene);
      await scene.top.page.keep("a", [frame.origin]);
      await frame.remove();
      return keptResult(scene.top);
    },
  }),
];
