import { required } from "../../harness/rule.ts";
import { EXECUTES, TOOLCHANGE } from "../prerequisites.ts";

const needs = [TOOLCHANGE];

export default [
  required({
    name: "toolchange-on-register",
    title: "A registration fires toolchange at the context.",
    covers: ["C1"],
    expected: true,
    inPage: async (page) => {
      page.listen();
      await page.register("a");
      return page.until(() => page.events.includes("toolchange"));
    },
  }),
  required({
    name: "toolchange-on-unregister",
    title: "A removal fires one more toolchange.",
    covers: ["U4"],
    needs,
    expected: 2,
    inPage: async (page) => {
      page.listen();
      await page.register("a", { removable: true });
      await page.count("toolchange", 1);
      page.unregister("a");
      return page.count("toolchange", 2);
    },
  }),
  required({
    name: "toolchange-shape",
    title: "toolchange is a plain Event that neither bubbles nor can be cancelled.",
    covers: ["C1"],
    needs,
    expected: ["Event", false, false],
    inPage: (page) =>
      page.result(
        new Promise((resolve) => {
          page.context.addEventListener("toolchange", (event) =>
            resolve([event.constructor.name, event.bubbles, event.cancelable]),
          );
          void page.register("a");
        }),
      ),
  }),
  required({
    name: "toolchange-trusted",
    title: "toolchange is fired by the browser, so it is trusted.",
    covers: ["C1"],
    needs,
    expected: true,
    inPage: (page) =>
      page.result(
        new Promise((resolve) => {
          page.context.addEventListener("toolchange", (event) => resolve(event.isTrusted));
          void page.register("a");
        }),
      ),
  }),
  required({
    name: "toolchange-later-on-register",
    title: "A registration fires toolchange in a later task.",
    covers: ["C1"],
    needs,
    expected: [],
    inPage: async (page) => {
      page.listen();
      void page.register("a");
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return [...page.events];
    },
  }),
  required({
    name: "toolchange-later-on-unregister",
    title: "A removal fires toolchange in a later task.",
    covers: ["C1", "U4"],
    needs,
    expected: [],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      await page.flush();
      page.listen();
      page.unregister("a");
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return [...page.events];
    },
  }),
  required({
    name: "toolchange-before-resolution",
    title: "toolchange fires before the registration resolves.",
    covers: ["R14", "C4"],
    needs,
    expected: ["toolchange"],
    inPage: async (page) => {
      page.listen();
      await page.register("a");
      return [...page.events];
    },
  }),
  required({
    name: "toolchange-per-registration",
    title: "Ten registrations in one tick fire ten events.",
    covers: ["C3"],
    needs,
    expected: 10,
    inPage: async (page) => {
      page.listen();
      await Promise.all(Array.from({ length: 10 }, (_, index) => page.register(`t${index}`)));
      return page.count("toolchange", 10);
    },
  }),
  required({
    name: "toolchange-per-removal",
    title: "One signal that removes ten tools fires ten events.",
    covers: ["C3", "U4"],
    needs,
    expected: 10,
    inPage: async (page) => {
      const controller = new AbortController();
      await Promise.all(
        Array.from({ length: 10 }, (_, index) => page.register(`t${index}`, { signal: controller.signal })),
      );
      await page.flush();
      page.listen();
      controller.abort();
      return page.count("toolchange", 10);
    },
  }),
  required({
    name: "toolchange-not-on-failure",
    title: "A refused registration fires nothing.",
    covers: ["C3"],
    needs,
    expected: 0,
    inPage: async (page) => {
      await page.register("a");
      await page.flush();
      page.listen();
      await Promise.allSettled([
        page.register("a"),
        page.register("b c"),
        page.register("d", { exposedTo: ["*"] }),
        page.register("e", { signal: AbortSignal.abort() }),
      ]);
      return page.count("toolchange", 0);
    },
  }),
  required({
    name: "toolchange-not-on-use",
    title: "Listing and calling fire no toolchange.",
    covers: ["C3"],
    needs: [TOOLCHANGE, EXECUTES],
    expected: 0,
    inPage: async (page) => {
      await page.register("a");
      await page.flush();
      page.listen();
      await page.use("a");
      return page.count("toolchange", 0);
    },
  }),
  required({
    name: "toolchange-handler",
    title: "ontoolchange is called until it is set to null, and only its latest value.",
    covers: ["I1", "C1"],
    needs,
    gives: "the handlers that were called",
    expected: ["second"],
    inPage: async (page) => {
      const heard: string[] = [];
      page.context.ontoolchange = () => heard.push("first");
      page.context.ontoolchange = () => heard.push("second");
      await page.register("a");
      await page.flush();
      page.context.ontoolchange = null;
      await page.register("b");
      await page.flush();
      return heard;
    },
  }),
  required({
    name: "toolchange-sees-change",
    title: "A listener that lists tools sees the change that it was told of.",
    covers: ["C1", "R11"],
    needs,
    expected: ["a"],
    inPage: (page) =>
      page.result(
        new Promise((resolve) => {
          page.context.addEventListener("toolchange", () => resolve(page.names()));
          void page.register("a");
        }),
      ),
  }),
  required({
    name: "nothing-at-window",
    title: "No event is fired at the window or the document.",
    covers: ["C1", "A1"],
    needs: [EXECUTES],
    gives: "the events heard in the wrong place",
    expected: [],
    inPage: async (page) => {
      const heard: string[] = [];
      for (const type of ["toolchange", "toolactivated"])
        addEventListener(type, () => heard.push(type), true);
      await page.register("a");
      await page.use("a");
      await page.flush();
      return heard;
    },
  }),
];
