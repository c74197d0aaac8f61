import { required } from "../../harness/rule.ts";
import { TOOLCHANGE, UNREGISTERS } from "../prerequisites.ts";

const needs = [UNREGISTERS];

export default [
  required({
    name: "duplicate-same-tick",
    title: "Of two registrations of one name in one tick, the second is refused.",
    covers: ["R4", "R11"],
    expected: ["resolved", "InvalidStateError"],
    inPage: (page) => Promise.all([page.register("a"), page.register("a")].map(page.outcome)),
  }),
  required({
    name: "duplicate-keeps-first",
    title: "A refused duplicate leaves the first tool as it was.",
    covers: ["R4"],
    expected: ["first"],
    inPage: async (page) => {
      await Promise.allSettled([
        page.register("a", { description: "first" }),
        page.register("a", { description: "second" }),
      ]);
      return (await page.context.getTools()).map((tool) => tool.description);
    },
  }),
  required({
    name: "loser-signal-harmless",
    title: "Aborting a refused duplicate's signal does not remove the first tool.",
    covers: ["U1", "R4"],
    needs,
    expected: ["a"],
    inPage: async (page) => {
      await Promise.allSettled([
        page.register("a", { removable: true }),
        page.register("a", { removable: true }),
      ]);
      page.unregister("a");
      return page.names();
    },
  }),
  required({
    name: "failed-signal-harmless",
    title: "The signal of a registration that failed on exposedTo does not remove a later tool of that name.",
    covers: ["U1", "R10"],
    needs,
    expected: ["a"],
    inPage: async (page) => {
      const failed = new AbortController();
      await page.fate(page.register("a", { exposedTo: ["*"], signal: failed.signal }));
      await page.fate(page.register("a"));
      failed.abort();
      return page.names();
    },
  }),
  required({
    name: "aborted-before-rejects",
    title: "A signal that is already aborted rejects the registration with its reason.",
    covers: ["R9"],
    expected: "stop",
    inPage: (page) => page.outcome(page.register("a", { signal: AbortSignal.abort("stop") })),
  }),
  required({
    name: "aborted-before-stores-nothing",
    title: "A signal that is already aborted leaves no tool.",
    covers: ["R9"],
    expected: [],
    inPage: async (page) => {
      await page.fate(page.register("a", { signal: AbortSignal.abort() }));
      return page.names();
    },
  }),
  required({
    name: "duplicate-before-signal",
    title: "A duplicate name wins over an aborted signal.",
    covers: ["R4", "R9"],
    expected: "InvalidStateError",
    inPage: async (page) => {
      await page.register("a");
      return page.outcome(page.register("a", { signal: AbortSignal.abort("stop") }));
    },
  }),
  required({
    name: "abort-same-tick-rejects",
    title: "Aborting in the tick of the registration rejects it with the reason.",
    covers: ["R15"],
    expected: "stop",
    inPage: (page) => {
      const controller = new AbortController();
      const registered = page.register("a", { signal: controller.signal });
      controller.abort("stop");
      return page.outcome(registered);
    },
  }),
  required({
    name: "abort-same-tick-removes",
    title: "Aborting in the tick of the registration leaves no tool.",
    covers: ["R15"],
    needs,
    expected: [],
    inPage: async (page) => {
      const registered = page.register("a", { removable: true });
      page.unregister("a");
      await page.fate(registered);
      return page.names();
    },
  }),
  required({
    name: "abort-same-tick-notifies",
    title: "Registering and aborting in one tick is two changes, so toolchange fires twice.",
    covers: ["C3", "R11", "R15"],
    needs: [TOOLCHANGE],
    expected: 2,
    inPage: async (page) => {
      page.listen();
      const registered = page.register("a", { removable: true });
      page.unregister("a");
      await page.fate(registered);
      await page.flush();
      return page.count("toolchange", 0);
    },
  }),
  required({
    name: "abort-in-toolchange",
    title: "Aborting from the registration's own toolchange still rejects it and removes the tool.",
    covers: ["R15", "R14"],
    needs: [TOOLCHANGE, "/registration/returns-promise"],
    expected: ["AbortError", []],
    inPage: async (page) => {
      page.context.addEventListener("toolchange", () => page.unregister("a"));
      return [await page.outcome(page.register("a", { removable: true })), await page.names()];
    },
  }),
  required({
    name: "reuse-name-same-tick",
    title: "A name can be registered again in the tick of its removal.",
    covers: ["U2"],
    needs,
    expected: "second",
    inPage: async (page) => {
      await page.register("a", { removable: true });
      page.unregister("a");
      await page.register("a", { removable: true, description: "second" });
      await page.flush();
      return (await page.tool("a")).description;
    },
  }),
  required({
    name: "register-abort-register",
    title:
      "Register, abort and register in one tick, as a remounting component does, leaves the second tool.",
    covers: ["U2", "R15"],
    needs,
    expected: ["second"],
    inPage: async (page) => {
      const first = page.register("a", { removable: true, description: "first" });
      page.unregister("a");
      await Promise.allSettled([first, page.register("a", { removable: true, description: "second" })]);
      return (await page.context.getTools()).map((tool) => tool.description);
    },
  }),
  required({
    name: "removed-before-abort-listeners",
    title: "The name is already free when the signal's own abort listeners run.",
    covers: ["U2"],
    needs,
    gives: "the outcome of registering from the abort listener",
    expected: "resolved",
    inPage: async (page) => {
      const controller = new AbortController();
      let again: Promise<unknown> | undefined;
      controller.signal.addEventListener("abort", () => (again = page.outcome(page.register("a"))));
      await page.register("a", { signal: controller.signal });
      controller.abort();
      return again;
    },
  }),
  required({
    name: "listed-same-tick",
    title: "getTools() in the tick of a registration includes the tool.",
    covers: ["R11"],
    expected: ["a"],
    inPage: (page) => {
      void page.register("a");
      return page.names();
    },
  }),
  required({
    name: "register-in-toolchange",
    title: "A toolchange listener can register another tool.",
    covers: ["C1", "R11"],
    needs: [TOOLCHANGE],
    expected: ["a", "b"],
    inPage: async (page) => {
      const nested = new Promise((resolve) =>
        page.context.addEventListener("toolchange", () => resolve(page.register("b")), { once: true }),
      );
      await page.register("a");
      await page.fate(nested);
      return page.names();
    },
  }),
];
