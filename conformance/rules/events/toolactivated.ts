import { required } from "../../harness/rule.ts";
import { EXECUTES, FRAMES, TOOLACTIVATED } from "../prerequisites.ts";

const needs = [TOOLACTIVATED];

export default [
  required({
    name: "toolactivated-fires",
    title: "Each call fires one toolactivated with the tool's name.",
    covers: ["A1"],
    needs: [EXECUTES],
    expected: ["toolactivated:a", "toolactivated:a"],
    inPage: async (page) => {
      await page.register("a", { title: "Title" });
      await page.flush();
      page.listen();
      await page.use("a");
      await page.use("a");
      await page.flush();
      return page.events;
    },
  }),
  required({
    name: "toolactivated-shape",
    title:
      "toolactivated is a ToolActivatedEvent that neither bubbles nor can be cancelled, and reaches ontoolactivated.",
    covers: ["A1", "I3"],
    needs,
    gives: "the event's class check, bubbles and cancelable",
    expected: [true, false, false],
    inPage: async (page) => {
      let shape: unknown;
      page.context.ontoolactivated = (event: Event) =>
        (shape = [event instanceof ToolActivatedEvent, event.bubbles, event.cancelable]);
      await page.register("a");
      await page.use("a");
      return shape;
    },
  }),
  required({
    name: "toolactivated-after-start",
    title: "toolactivated fires after the callback's synchronous part.",
    covers: ["A1"],
    needs,
    expected: ["a", "event"],
    inPage: async (page) => {
      page.context.addEventListener("toolactivated", () => page.runs.push("event"));
      await page.register("a");
      await page.use("a");
      return page.runs;
    },
  }),
  required({
    name: "toolactivated-before-end",
    title: "toolactivated does not wait for the callback to settle.",
    covers: ["A1"],
    needs,
    expected: 1,
    inPage: async (page) => {
      page.listen();
      await page.hold("a");
      await page.begin("a");
      return page.count("toolactivated", 1);
    },
  }),
  required({
    name: "toolactivated-on-throw",
    title: "A callback that throws still fires toolactivated, and no toolcancel.",
    covers: ["A1", "A5"],
    needs,
    expected: ["toolactivated:a"],
    inPage: async (page) => {
      await page.register("a", { execute: () => JSON.parse("{") });
      await page.flush();
      page.listen();
      await page.use("a");
      await page.flush();
      return page.events;
    },
  }),
  required({
    name: "toolactivated-not-when-gone",
    title: "A call to a tool that is gone fires no toolactivated.",
    covers: ["A2"],
    needs,
    expected: 0,
    inPage: async (page) => {
      page.listen();
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      await page.fate(page.call(tool));
      return page.count("toolactivated", 0);
    },
  }),
  required({
    name: "toolactivated-not-on-bad-input",
    title: "A call whose input is not an object fires no toolactivated.",
    covers: ["A2"],
    needs,
    expected: 0,
    inPage: async (page) => {
      page.listen();
      await page.register("a");
      await page.fate(page.call("a", { toJSON: () => 1 }));
      return page.count("toolactivated", 0);
    },
  }),
  required({
    name: "toolactivated-at-owner",
    title: "toolactivated fires at the owner's context and not at the caller's.",
    covers: ["A1"],
    needs: [TOOLACTIVATED, FRAMES],
    expected: { owner: 1, caller: 0 },
    run: async ({ top }) => {
      const frame = await top.embed();
      await Promise.all([top.page.listen(), frame.page.listen()]);
      await frame.page.register("a");
      await top.page.use("a");
      return {
        owner: await frame.page.count("toolactivated", 1),
        caller: await top.page.count("toolactivated", 0),
      };
    },
  }),
  required({
    name: "listener-error-is-harmless",
    title: "A toolactivated listener that throws does not fail the call.",
    covers: ["A1"],
    needs,
    expected: { ran: "a" },
    inPage: async (page) => {
      page.context.addEventListener("toolactivated", () => JSON.parse("{"));
      await page.register("a");
      return page.use("a");
    },
  }),
  required({
    name: "toolactivated-trusted",
    title: "toolactivated is a trusted event.",
    covers: ["A1"],
    needs: [TOOLACTIVATED],
    gives: "isTrusted",
    expected: true,
    inPage: async (page) => {
      await page.register("a");
      const trusted = new Promise((resolve) => {
        page.context.addEventListener("toolactivated", (event) => resolve(event.isTrusted));
      });
      await page.use("a");
      return page.result(trusted);
    },
  }),
];
