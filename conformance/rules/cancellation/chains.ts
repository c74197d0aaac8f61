// Signals that come from somewhere else: another call, or another document.
import { required } from "../../harness/rule.ts";
import { FRAMES, TOOLCANCEL, UNREGISTERS } from "../prerequisites.ts";

export default [
  required({
    name: "nested-calls",
    title: "Cancelling a call also cancels the call that its callback made with the same signal.",
    covers: ["A4"],
    needs: [TOOLCANCEL],
    expected: [true, ["toolcancel:outer", "toolcancel:inner"]],
    inPage: async (page) => {
      await page.hold("inner");
      await page.register("outer", { execute: (_input, { signal }) => page.call("inner", {}, { signal }) });
      await page.beginCancellable("outer");
      const { signal } = await page.held();
      await page.flush();
      page.listen();
      page.cancel();
      await page.count("toolcancel", 2);
      return [signal?.aborted, page.events];
    },
  }),
  required({
    name: "signal-from-third-frame",
    title: "A signal made in a frame that is neither the caller nor the owner cancels the call.",
    covers: ["A3", "A4"],
    needs: [FRAMES, TOOLCANCEL],
    expected: ["stop", true],
    run: async ({ top }) => {
      await (await top.embed()).page.hold("a");
      await top.embed();
      return top.run(async (page) => {
        const controller: AbortController = new (Reflect.get(frames[1] ?? {}, "AbortController"))();
        await page.begin("a", undefined, {}, { signal: controller.signal });
        const { signal } = await page.child(0).held();
        controller.abort("stop");
        return [await page.outcome(page.pending), await page.until(() => signal?.aborted)];
      });
    },
  }),
  required({
    name: "registration-signal-from-frame",
    title: "A signal made in another frame removes the tool that was registered with it.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [["a"], []],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const controller: AbortController = new (Reflect.get(frames[0] ?? {}, "AbortController"))();
        await page.register("a", { signal: controller.signal });
        const before = await page.names();
        controller.abort();
        return [before, await page.names()];
      });
    },
  }),
  required({
    name: "toolcancel-trusted",
    title: "toolcancel is a trusted event.",
    covers: ["A4"],
    needs: [TOOLCANCEL],
    gives: "isTrusted",
    expected: true,
    inPage: async (page) => {
      await page.hold("a");
      await page.beginCancellable("a");
      await page.held();
      const trusted = new Promise((resolve) => {
        page.context.addEventListener("toolcancel", (event) => resolve(event.isTrusted));
      });
      page.cancel();
      return page.result(trusted);
    },
  }),
];
