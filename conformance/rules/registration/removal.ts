import { required } from "../../harness/rule.ts";
import { UNREGISTERS } from "../prerequisites.ts";

export default [
  required({
    name: "abort-removes",
    title: "Aborting the registration's signal removes the tool.",
    covers: ["U1"],
    expected: [["a"], []],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const before = await page.names();
      page.unregister("a");
      return [before, await page.names()];
    },
  }),
  required({
    name: "abort-spares-others",
    title: "Aborting one signal leaves the other tools in place.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: ["a", "c"],
    inPage: async (page) => {
      for (const name of ["a", "b", "c"]) await page.register(name, { removable: true });
      page.unregister("b");
      return page.names();
    },
  }),
  required({
    name: "shared-signal",
    title: "One signal removes every tool that was registered with it.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [],
    inPage: async (page) => {
      const controller = new AbortController();
      for (const name of ["a", "b", "c"]) await page.register(name, { signal: controller.signal });
      controller.abort();
      return page.names();
    },
  }),
  required({
    name: "abort-cannot-be-stopped",
    title: "A listener that stops the abort event does not keep the tool.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [],
    inPage: async (page) => {
      const controller = new AbortController();
      controller.signal.addEventListener("abort", (event) => event.stopImmediatePropagation());
      await page.register("a", { signal: controller.signal });
      controller.abort();
      return page.names();
    },
  }),
  required({
    name: "fake-abort-event",
    title: "An abort event dispatched by script does not remove the tool.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: ["a"],
    inPage: async (page) => {
      const { signal } = new AbortController();
      await page.register("a", { signal });
      signal.dispatchEvent(new Event("abort"));
      return page.names();
    },
  }),
  required({
    name: "abort-is-quiet",
    title: "Aborting after the registration resolved raises no error.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      page.unregister("a");
      await page.flush();
      return page.uncaught;
    },
  }),
  required({
    name: "derived-signal",
    title: "A signal made by AbortSignal.any() removes the tool when one of its sources aborts.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [],
    inPage: async (page) => {
      const controller = new AbortController();
      await page.register("a", { signal: AbortSignal.any([controller.signal]) });
      controller.abort("gone");
      return page.names();
    },
  }),
];
