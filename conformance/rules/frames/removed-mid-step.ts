// Script that the API itself runs removes a frame, so the rest of that algorithm meets an inactive document.
import { required } from "../../harness/rule.ts";
import {
  CALLBACK_SIGNAL,
  FRAMES,
  READINESS,
  TAKES_OBJECT,
  TOOLACTIVATED,
  TOOLCHANGE,
} from "../prerequisites.ts";
import { listening } from "../scenes.ts";

const needs = [FRAMES];

export default [
  required({
    name: "callback-removes-frame",
    title: "A callback that removes its own frame and never settles rejects the parent's call.",
    covers: ["L1"],
    needs,
    expected: ["rejected", []],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        await page.child().register("a", { execute: () => new Promise(() => page.iframe().remove()) });
        return [await page.fate(page.call("a")), await page.names()];
      });
    },
  }),
  required({
    name: "abort-handler-removes-frame",
    title: "An abort handler that removes its own frame leaves the caller with its reason, and no tool.",
    covers: ["A4", "L5"],
    needs: [FRAMES, CALLBACK_SIGNAL],
    expected: ["stop", []],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const frame = page.iframe();
        await page.child().hold("a");
        await page.beginCancellable("a");
        (await page.child().held()).signal?.addEventListener("abort", () => frame.remove());
        page.cancel("stop");
        await page.waitFor("the abort handler", () => !frame.isConnected);
        return [await page.outcome(page.pending), await page.names()];
      });
    },
  }),
  required({
    name: "toolactivated-removes-frame",
    title: "A toolactivated listener that removes the owner's frame rejects the call that is pending there.",
    covers: ["L1", "A1"],
    needs: [FRAMES, TOOLACTIVATED],
    expected: "rejected",
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        await page.child().hold("a");
        page.child().context.addEventListener("toolactivated", () => page.iframe().remove());
        return page.fate(page.call("a"));
      });
    },
  }),
  required({
    name: "toolchange-removes-frame",
    title: "A toolchange listener that removes its own frame does not keep the event from the next frame.",
    covers: ["C2"],
    needs: [FRAMES, TOOLCHANGE],
    expected: ["resolved", 1],
    run: async ({ top }) => {
      await listening(top.embed());
      const second = await listening(top.embed());
      const registered = await top.run((page) => {
        const frame = page.iframe();
        page.child().context.addEventListener("toolchange", () => frame.remove());
        return page.outcome(page.register("a"));
      });
      return [registered, await second.page.count("toolchange", 1)];
    },
  }),
  required({
    name: "input-removes-owner",
    title: "If the input's toJSON() removes the owner's frame, the call is an InvalidStateError.",
    covers: ["X6", "X5"],
    needs: [FRAMES, TAKES_OBJECT],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return top.run((page) => page.outcome(page.call("a", { toJSON: () => [page.iframe().remove()] })));
    },
  }),
  required({
    name: "readiness-after-removal",
    title: "A readiness promise that settles after its frame was removed raises no error and no event.",
    covers: ["W2", "W3"],
    needs: [READINESS, TOOLCHANGE],
    expected: [0, []],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const [kept, broken] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
        const { context } = page.child();
        page.notes.context = context;
        for (const { promise } of [kept, broken]) context.waitForToolsUntil(promise);
        page.iframe().remove();
        page.listen();
        kept.resolve();
        broken.reject(new RangeError());
        return [await page.count("toolchange", 0), page.uncaught];
      });
    },
  }),
];
