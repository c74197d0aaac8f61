import { required } from "../../harness/rule.ts";
import { EXECUTES, FRAMES, READINESS, TOOLCHANGE } from "../prerequisites.ts";
import { allowedFrame, listening, registration } from "../scenes.ts";

const DENIED = { allow: "tools 'none'" };
const needs = ["/policy/allow-none"];

export default [
  required({
    name: "denied-list",
    title: "getTools() in a denied cross-origin frame is a NotAllowedError.",
    covers: ["G1", "P2"],
    expected: "NotAllowedError",
    run: async ({ top, origins }) =>
      (await top.embed({ origin: origins.other })).run((page) => page.outcome(page.names())),
  }),
  required({
    name: "denied-execute",
    title: "executeTool() in a denied frame is a NotAllowedError, even with a real handle.",
    covers: ["X2", "P2"],
    needs: [...needs, EXECUTES],
    expected: ["NotAllowedError", []],
    run: async ({ top }) => {
      await top.embed(DENIED);
      await top.page.register("a");
      return top.run(async (page) => [
        await page.outcome(page.child().call(await page.tool("a"))),
        page.runs,
      ]);
    },
  }),
  required({
    name: "denied-wait",
    title: "waitForToolsUntil() in a denied same-origin frame throws NotAllowedError.",
    covers: ["W1", "P2"],
    needs: [READINESS],
    expected: "NotAllowedError",
    run: async ({ top }) =>
      (await top.embed(DENIED)).run((page) =>
        page.outcome(() => void page.context.waitForToolsUntil(Promise.resolve())),
      ),
  }),
  required({
    name: "denied-wait-cross-origin",
    title: "waitForToolsUntil() in a denied cross-origin frame throws NotAllowedError.",
    covers: ["W1", "P2"],
    needs: [READINESS],
    expected: "NotAllowedError",
    run: async ({ top, origins }) =>
      (await top.embed({ origin: origins.other })).run((page) =>
        page.outcome(() => void page.context.waitForToolsUntil(Promise.resolve())),
      ),
  }),
  required({
    name: "denied-not-notified",
    title: "A denied same-origin frame hears no toolchange.",
    covers: ["C2", "P2"],
    needs: [TOOLCHANGE],
    expected: 0,
    run: async ({ top }) => {
      const frame = await listening(top.embed(DENIED));
      await top.page.register("a");
      return frame.page.count("toolchange", 0);
    },
  }),
  required({
    name: "denied-not-listed",
    title: "A denied frame's attempt to register shows in no listing.",
    covers: ["G3"],
    needs: [FRAMES],
    expected: [],
    run: async ({ top }) => {
      await registration(await top.embed(DENIED));
      return top.page.names();
    },
  }),
  required({
    name: "policy-before-name",
    title: "A denied registration is a NotAllowedError even if its name is bad too.",
    covers: ["R3"],
    needs,
    expected: "NotAllowedError",
    run: async ({ top }) => (await top.embed(DENIED)).run((page) => page.outcome(page.register("a b"))),
  }),
  required({
    name: "policy-before-origins",
    title: "A denied listing is a NotAllowedError even if fromOrigins is bad too.",
    covers: ["G1"],
    needs,
    expected: "NotAllowedError",
    run: async ({ top }) => (await top.embed(DENIED)).run((page) => page.outcome(page.names(["*"]))),
  }),
  required({
    name: "activity-before-policy",
    title: "A denied frame that was removed gives InvalidStateError.",
    covers: ["R2", "G1"],
    needs,
    expected: ["InvalidStateError", "InvalidStateError"],
    run: async ({ top }) => {
      await top.embed(DENIED);
      return top.run(async (page) => {
        const { context } = page.child();
        page.iframe().remove();
        return [
          await page.outcome(() => context.registerTool(page.define("a"))),
          await page.outcome(() => context.getTools()),
        ];
      });
    },
  }),
  required({
    name: "denied-list-same-origin",
    title: "getTools() in a denied same-origin frame is a NotAllowedError.",
    covers: ["G1", "P2"],
    needs,
    expected: "NotAllowedError",
    run: async ({ top }) => (await top.embed(DENIED)).run((page) => page.outcome(page.names())),
  }),
  required({
    name: "allowed-wait",
    title: "waitForToolsUntil() does not throw in an allowed frame of either kind.",
    covers: ["W1", "P1"],
    needs: [READINESS],
    expected: ["resolved", "resolved"],
    run: async (scene) =>
      Promise.all(
        [await scene.top.embed(), await allowedFrame(scene)].map((frame) =>
          frame.run((page) => page.outcome(() => void page.context.waitForToolsUntil(Promise.resolve()))),
        ),
      ),
  }),
];
