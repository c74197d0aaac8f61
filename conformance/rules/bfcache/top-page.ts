import { required } from "../../harness/rule.ts";
import { EXECUTES, TOOLCANCEL, TOOLCHANGE, UNREGISTERS } from "../prerequisites.ts";
import { callInFlight, keptResult, registration, signalAborts } from "../scenes.ts";

export default [
  required({
    name: "tools-survive",
    title: "A restored page still lists its tools.",
    covers: ["L4"],
    expected: ["a", "b"],
    run: async ({ top }) => {
      await top.page.register("a");
      await top.page.register("b");
      await top.leaveAndRestore();
      return top.page.names();
    },
  }),
  required({
    name: "handle-survives",
    title: "A handle from before the page left still runs its tool.",
    covers: ["L4", "X10"],
    needs: [EXECUTES],
    expected: { ran: "a" },
    run: async ({ top }) => {
      await top.page.register("a");
      await top.page.keep("a");
      await top.leaveAndRestore();
      return keptResult(top);
    },
  }),
  required({
    name: "survives-twice",
    title: "A tool runs after a second restore, from another site.",
    covers: ["L4"],
    needs: [EXECUTES],
    expected: { ran: "a" },
    run: async ({ top, origins }) => {
      await top.page.register("a");
      await top.leaveAndRestore();
      await top.leaveAndRestore(undefined, { origin: origins.crossSite });
      return top.page.use("a");
    },
  }),
  required({
    name: "name-still-taken",
    title: "Registering a name again after a restore is an InvalidStateError.",
    covers: ["L4", "R4"],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.page.register("probe");
      await top.leaveAndRestore();
      return registration(top);
    },
  }),
  required({
    name: "signal-still-removes",
    title: "A signal from before the page left still removes its tool.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: ["b"],
    run: async ({ top }) => {
      await top.page.register("a", { removable: true });
      await top.page.register("b");
      await top.leaveAndRestore();
      await top.page.unregister("a");
      return top.page.names();
    },
  }),
  required({
    name: "restore-is-silent",
    title: "Leaving and coming back fires no toolchange.",
    covers: ["C5", "L4"],
    needs: [TOOLCHANGE],
    expected: 0,
    run: async ({ top }) => {
      await top.page.register("a");
      await top.page.flush();
      await top.page.listen();
      await top.leaveAndRestore();
      return top.page.count("toolchange", 0);
    },
  }),
  required({
    name: "listeners-survive",
    title: "A listener from before the page left hears of a registration after the restore.",
    covers: ["C1"],
    needs: [TOOLCHANGE],
    expected: 1,
    run: async ({ top }) => {
      await top.page.listen();
      await top.leaveAndRestore();
      await top.page.register("a");
      return top.page.count("toolchange", 1);
    },
  }),
  required({
    name: "cached-tools-hidden",
    title: "The next page does not list the cached page's tools, and may use their names.",
    covers: ["L5"],
    expected: [[], "resolved"],
    run: async ({ top }) => {
      await top.page.register("probe");
      return top.leaveAndRestore(async (page) => [
        await page.names(),
        await page.outcome(page.register("probe")),
      ]);
    },
  }),
  required({
    name: "other-page-leaves-no-trace",
    title: "A restored page neither lists nor hears of the tools of the page in between.",
    covers: ["L5", "C2"],
    needs: [TOOLCHANGE],
    expected: [0, []],
    run: async ({ top }) => {
      await top.page.listen();
      await top.leaveAndRestore((page) => page.register("b"));
      return [await top.page.count("toolchange", 0), await top.page.names()];
    },
  }),
  required({
    name: "abort-on-pagehide",
    title: "A tool aborted on pagehide is gone after the restore.",
    covers: ["U1"],
    needs: [UNREGISTERS],
    expected: [],
    run: async ({ top }) => {
      await top.page.register("a", { removable: true });
      await top.run((page) => addEventListener("pagehide", () => page.unregister("a")));
      await top.leaveAndRestore();
      return top.run((page) => page.result(page.names()));
    },
  }),
  required({
    name: "list-on-pagehide",
    title: "A page that lists its tools on pagehide, on its way to another site, is restored with them.",
    covers: ["L4"],
    needs: ["/bfcache/tools-survive"],
    expected: ["a"],
    run: async ({ top, origins }) => {
      await top.page.register("a");
      await top.run((page) => addEventListener("pagehide", () => void Promise.allSettled([page.names()])));
      await top.leaveAndRestore(undefined, { origin: origins.crossSite });
      return top.run((page) => page.result(page.names()));
    },
  }),
  required({
    name: "register-on-pageshow",
    title: "A tool aborted on pagehide can be registered again on pageshow, and runs.",
    covers: ["U2", "L4"],
    needs: [UNREGISTERS, EXECUTES],
    expected: { version: 2 },
    run: async ({ top }) => {
      await top.run(async (page) => {
        await page.register("a", { removable: true });
        addEventListener("pagehide", () => page.unregister("a"));
        addEventListener(
          "pageshow",
          () => (page.notes.again = page.register("a", { removable: true, execute: () => ({ version: 2 }) })),
        );
      });
      await top.leaveAndRestore();
      return top.run((page) =>
        page.result(async () => {
          await page.notes.again;
          return page.use("a");
        }),
      );
    },
  }),
  required({
    name: "cancel-after-restore",
    title: "A call made after a restore can be cancelled.",
    covers: ["A4"],
    needs: [TOOLCANCEL],
    expected: true,
    run: async ({ top }) => {
      await top.page.names();
      await top.leaveAndRestore();
      await callInFlight(top, top, { cancellable: true });
      await top.page.cancel();
      return signalAborts(top);
    },
  }),
];
