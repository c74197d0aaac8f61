import { required } from "../../harness/rule.ts";
import { EXECUTES, EXECUTE_TOOL, TAKES_OBJECT, TOOLCANCEL } from "../prerequisites.ts";

const needs = [EXECUTES, EXECUTE_TOOL];

export default [
  required({
    name: "already-aborted-rejects",
    title: "A signal that is already aborted rejects the call with its reason.",
    covers: ["X7"],
    needs,
    expected: "stop",
    inPage: async (page) => {
      await page.register("a");
      return page.outcome(page.call("a", {}, { signal: AbortSignal.abort("stop") }));
    },
  }),
  required({
    name: "already-aborted-never-runs",
    title: "With a signal that is already aborted, the tool never runs and no event fires.",
    covers: ["X7", "A2"],
    needs,
    expected: [],
    inPage: async (page) => {
      await page.register("a");
      await page.flush();
      page.listen();
      await page.fate(page.call("a", {}, { signal: AbortSignal.abort() }));
      await page.flush();
      return [...page.runs, ...page.events];
    },
  }),
  required({
    name: "input-before-signal",
    title: "An input error wins over an aborted signal.",
    covers: ["X5", "X7"],
    needs: [TAKES_OBJECT],
    expected: "TypeError",
    inPage: async (page) => {
      await page.register("a");
      return page.outcome(page.call("a", { n: 1n }, { signal: AbortSignal.abort("stop") }));
    },
  }),
  required({
    name: "signal-before-lookup",
    title: "An aborted signal wins over a tool that is gone.",
    covers: ["X7", "X9"],
    needs: ["/cancellation/already-aborted-rejects"],
    expected: "stop",
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      return page.outcome(page.call(tool, {}, { signal: AbortSignal.abort("stop") }));
    },
  }),
  required({
    name: "abort-rejects",
    title: "Aborting a running call rejects it with the very reason given.",
    covers: ["A3"],
    needs,
    expected: true,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      const reason = new RangeError();
      page.cancel(reason);
      return page.result(page.pending.catch((error: unknown) => error === reason));
    },
  }),
  required({
    name: "abort-default-reason",
    title: "Aborting without a reason rejects with AbortError.",
    covers: ["A3"],
    needs: ["/cancellation/abort-rejects"],
    expected: "AbortError",
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      page.cancel();
      return page.outcome(page.pending);
    },
  }),
  required({
    name: "abort-rejects-at-once",
    title: "The call rejects without waiting for another task.",
    covers: ["A3"],
    needs: ["/cancellation/abort-rejects"],
    gives: "whether the call rejected without a new task",
    expected: true,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      let rejected = false;
      void page.pending.catch(() => (rejected = true));
      page.cancel();
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return rejected;
    },
  }),
  required({
    name: "abort-beats-result",
    title: "A caller that aborts after the callback settled, but before the result arrives, gets its reason.",
    covers: ["A5"],
    needs: ["/cancellation/abort-rejects"],
    expected: "stop",
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      (await page.held()).finish({});
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      page.cancel("stop");
      return page.outcome(page.pending);
    },
  }),
  required({
    name: "abort-keeps-tool",
    title: "Cancelling a call leaves the tool registered and callable.",
    covers: ["U1"],
    needs,
    expected: { done: true },
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      page.cancel();
      await page.flush();
      await page.beginCancellable("a");
      (await page.held(1)).finish({ done: true });
      return page.result(page.pending);
    },
  }),
  required({
    name: "late-value-not-serialized",
    title: "A value produced after cancellation is not serialized.",
    covers: ["A6"],
    needs: [TOOLCANCEL],
    gives: "whether the value's toJSON() ran",
    expected: false,
    inPage: async (page) => {
      page.listen();
      await page.hold("a");
      await page.beginCancellable("a");
      const call = await page.held();
      page.cancel();
      await page.count("toolcancel", 1);
      let serialized = false;
      call.finish({ toJSON: () => (serialized = true) });
      await page.flush();
      return serialized;
    },
  }),
  required({
    name: "late-failure-is-quiet",
    title: "A rejection produced after cancellation raises no event.",
    covers: ["A6"],
    needs: [TOOLCANCEL],
    expected: [],
    inPage: async (page) => {
      page.listen();
      await page.hold("a");
      await page.beginCancellable("a");
      const call = await page.held();
      page.cancel();
      await page.count("toolcancel", 1);
      call.fail(new Error());
      await page.flush();
      return page.uncaught;
    },
  }),
  required({
    name: "falsy-reason",
    title: "A reason of 0 is passed on as it is.",
    covers: ["A3"],
    needs: ["/cancellation/abort-rejects"],
    expected: 0,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      page.cancel(0);
      return page.outcome(page.pending);
    },
  }),
  required({
    name: "abort-cannot-be-stopped",
    title: "A listener that stops the abort event does not keep the call alive.",
    covers: ["A3"],
    needs: ["/cancellation/abort-rejects"],
    gives: "the outcome of the call",
    expected: "stop",
    inPage: async (page) => {
      await page.hold("a");
      const controller = new AbortController();
      controller.signal.addEventListener("abort", (event) => event.stopImmediatePropagation());
      const outcome = page.outcome(page.call("a", {}, { signal: controller.signal }));
      await page.held();
      controller.abort("stop");
      return outcome;
    },
  }),
  required({
    name: "signal-must-be-signal",
    title: "A call's signal that is a look-alike object or null is a TypeError.",
    covers: ["X1"],
    needs: [TAKES_OBJECT],
    expected: ["TypeError", "TypeError"],
    inPage: async (page) => {
      await page.register("a");
      const tool = await page.tool("a");
      return Promise.all(
        [{ aborted: false, addEventListener: () => {} }, null].map((signal) =>
          page.outcome(() => page.context.executeTool(tool, {}, { signal })),
        ),
      );
    },
  }),
];
