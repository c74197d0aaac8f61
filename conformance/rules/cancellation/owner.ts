import { required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, CROSS_ORIGIN, TOOLCANCEL } from "../prerequisites.ts";
import { allowedFrame, callInFlight, signalAborts } from "../scenes.ts";

export default [
  required({
    name: "signal-aborts",
    title: "Aborting the call aborts the callback's signal.",
    covers: ["A4"],
    needs: [CALLBACK_SIGNAL],
    expected: true,
    run: async ({ top }) => {
      await callInFlight(top, top, { cancellable: true });
      await top.page.cancel();
      return signalAborts(top);
    },
  }),
  required({
    name: "signal-aborts-later",
    title: "The callback's signal aborts in a later task.",
    covers: ["A4"],
    needs: ["/cancellation/signal-aborts"],
    expected: false,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      const { signal } = await page.held();
      page.cancel();
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return signal?.aborted;
    },
  }),
  required({
    name: "reason-stays-with-caller",
    title: "The callback's signal has a plain AbortError, not the caller's reason.",
    covers: ["A4"],
    needs: ["/cancellation/signal-aborts"],
    expected: "AbortError",
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      const { signal } = await page.held();
      page.cancel(new RangeError());
      await page.until(() => signal?.aborted);
      return signal?.reason?.name;
    },
  }),
  required({
    name: "toolcancel-fires",
    title: "Aborting a running call fires one toolcancel with the tool's name.",
    covers: ["A4"],
    needs: [CALLBACK_SIGNAL],
    expected: ["toolcancel:a"],
    inPage: async (page) => {
      await page.hold("a", { title: "Title" });
      await page.beginCancellable("a");
      await page.held();
      await page.flush();
      page.listen();
      page.cancel();
      await page.count("toolcancel", 1);
      return page.events;
    },
  }),
  required({
    name: "toolcancel-shape",
    title:
      "toolcancel is a ToolCancelEvent that neither bubbles nor can be cancelled, and reaches ontoolcancel.",
    covers: ["A4", "I4"],
    needs: [TOOLCANCEL],
    expected: [true, false, false],
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      return page.result(
        new Promise((resolve) => {
          page.context.ontoolcancel = (event: Event) =>
            resolve([event instanceof ToolCancelEvent, event.bubbles, event.cancelable]);
          page.cancel();
        }),
      );
    },
  }),
  required({
    name: "signal-before-toolcancel",
    title: "The callback's signal is already aborted when toolcancel fires.",
    covers: ["A4"],
    needs: [TOOLCANCEL],
    expected: true,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      const { signal } = await page.held();
      return page.result(
        new Promise((resolve) => {
          page.context.addEventListener("toolcancel", () => resolve(signal?.aborted));
          page.cancel();
        }),
      );
    },
  }),
  required({
    name: "only-that-call",
    title: "Cancelling one call leaves another call of the same tool running.",
    covers: ["A4"],
    needs: ["/cancellation/signal-aborts"],
    expected: [false, { done: true }],
    inPage: async (page) => {
      await page.hold("a");
      const spared = page.call("a");
      const first = await page.held();
      await page.beginCancellable("a");
      const second = await page.held(1);
      page.cancel();
      await page.until(() => second.signal?.aborted);
      const aborted = first.signal?.aborted;
      first.finish({ done: true });
      return [aborted, await page.result(spared)];
    },
  }),
  ...(
    [
      ["result", "finish"],
      ["failure", "fail"],
    ] as const
  ).map(([name, end]) =>
    required({
      name: `no-cancel-after-${name}`,
      title: `Aborting after the caller has the ${name} neither aborts the signal nor fires toolcancel.`,
      covers: ["A5"],
      needs: [TOOLCANCEL],
      expected: [0, false],
      run: ({ top }) =>
        top.run(async (page, end) => {
          page.listen();
          await page.hold("a");
          await page.beginCancellable("a");
          const call = await page.held();
          call[end]({});
          await page.fate(page.pending);
          page.cancel();
          return [await page.count("toolcancel", 0), call.signal?.aborted];
        }, end),
    }),
  ),
  required({
    name: "no-cancel-once-settled",
    title: "Aborting after the callback settled, but before the result arrives, does not cancel it.",
    covers: ["A5"],
    needs: [TOOLCANCEL],
    expected: [0, false],
    inPage: async (page) => {
      page.listen();
      await page.hold("a");
      await page.beginCancellable("a");
      const call = await page.held();
      call.finish({});
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      page.cancel();
      return [await page.count("toolcancel", 0), call.signal?.aborted];
    },
  }),
  required({
    name: "cancel-after-unregister",
    title: "A call can still be cancelled after its tool was unregistered.",
    covers: ["A4", "U3"],
    needs: [TOOLCANCEL],
    expected: true,
    inPage: async (page) => {
      page.listen();
      await page.hold("a", { removable: true });
      await page.beginCancellable("a");
      await page.held();
      page.unregister("a");
      page.cancel();
      return page.until(() => page.events.includes("toolcancel:a"));
    },
  }),
  required({
    name: "cancel-across-origins",
    title: "Cancelling a cross-origin call aborts the owner's signal and fires toolcancel there only.",
    covers: ["A4"],
    needs: [CROSS_ORIGIN, TOOLCANCEL],
    expected: { aborted: true, owner: 1, caller: 0 },
    run: async (scene) => {
      const { top } = scene;
      const frame = await allowedFrame(scene);
      await Promise.all([top.page.listen(), frame.page.listen()]);
      await callInFlight(top, frame, { cancellable: true });
      await top.page.cancel();
      return {
        aborted: await signalAborts(frame),
        owner: await frame.page.count("toolcancel", 1),
        caller: await top.page.count("toolcancel", 0),
      };
    },
  }),
  required({
    name: "shared-signal",
    title: "One signal cancels every call that was given it, each with its own toolcancel.",
    covers: ["A4", "A3"],
    needs: [TOOLCANCEL],
    expected: [["stop", "stop"], 2],
    inPage: async (page) => {
      page.listen();
      await page.hold("a");
      const controller = new AbortController();
      const calls = [0, 1].map(() => page.outcome(page.call("a", {}, { signal: controller.signal })));
      await page.held(1);
      controller.abort("stop");
      return [await Promise.all(calls), await page.count("toolcancel", 2)];
    },
  }),
];
