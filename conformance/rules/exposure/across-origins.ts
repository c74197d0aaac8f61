import { required } from "../../harness/rule.ts";
import { CROSS_ORIGIN, TOOLCHANGE } from "../prerequisites.ts";
import { allowedFrame, frameWithTool, keptResult, listening } from "../scenes.ts";

const needs = [CROSS_ORIGIN];
const ALL_HINTS = {
  readOnlyHint: true,
  untrustedContentHint: true,
  consequentialHint: true,
  debugging: true,
};

export default [
  required({
    name: "members-cross-origin",
    title: "A cross-origin Tool has its owner's origin, window, title, schema and hints.",
    covers: ["G8", "G7"],
    needs,
    expected: [true, true, "Title", { type: "object" }, true],
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.page.register("a", {
        exposedTo: [scene.top.origin],
        title: "Title",
        inputSchema: { type: "object" },
        annotations: { untrustedContentHint: true },
      });
      return scene.top.run(async (page, owner) => {
        const tool = await page.tool("a", [owner]);
        return [
          tool.origin === owner,
          page.sourceOf(tool) === frames[0],
          tool.title,
          page.inputSchemaOf(tool),
          tool.annotations?.untrustedContentHint,
        ];
      }, frame.origin);
    },
  }),
  required({
    name: "later-members-cross-origin",
    title: "A cross-origin Tool has its owner's outputSchema and all four flags.",
    covers: ["G7", "R13"],
    needs: [CROSS_ORIGIN, "/discovery/output-schema"],
    expected: [{ type: "number" }, ALL_HINTS],
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.page.register("a", {
        exposedTo: [scene.top.origin],
        outputSchema: { type: "number" },
        annotations: ALL_HINTS,
      });
      await scene.top.page.keep("a", [frame.origin]);
      return scene.top.run(({ kept }) => [kept.outputSchema, kept.annotations]);
    },
  }),
  required({
    name: "error-stays-home",
    title: "A cross-site callback's error text does not reach the caller.",
    covers: ["X16"],
    needs,
    expected: { leaks: false },
    run: async (scene) => {
      const frame = await allowedFrame(scene, { origin: scene.origins.crossSite });
      await frame.run(
        (page, caller) =>
          page.register("a", { exposedTo: [caller], execute: () => Promise.reject(new Error("hunter2")) }),
        scene.top.origin,
      );
      await scene.top.page.begin("a", [frame.origin]);
      return scene.top.run((page) =>
        page.pending.catch((error: Error) => ({
          leaks: `${error.message}${error.stack}`.includes("hunter2"),
        })),
      );
    },
  }),
  required({
    name: "forged-handle",
    title: "A hand-made handle cannot run a tool that is not exposed to the caller.",
    covers: ["X9", "X1"],
    needs,
    expected: ["rejected", []],
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.page.register("private");
      const fate = await scene.top.run((page, origin) => {
        const source = page.iframe().contentWindow;
        const forged: object = {
          name: "private",
          description: "A test tool",
          origin,
          source,
          window: source,
        };
        return page.fate(page.call(forged as WebMCP.Tool));
      }, frame.origin);
      return [fate, await frame.run((page) => page.runs)];
    },
  }),
  required({
    name: "renamed-handle",
    title: "A real handle with its name overridden cannot run a tool that is not exposed.",
    covers: ["X9", "X10"],
    needs,
    expected: false,
    run: async (scene) => {
      const frame = await frameWithTool(scene);
      await frame.page.register("private");
      await scene.top.page.keep("a", [frame.origin]);
      await scene.top.run((page) => Reflect.defineProperty(page.kept, "name", { value: "private" }));
      await keptResult(scene.top);
      return frame.run((page) => page.runs.includes("private"));
    },
  }),
  required({
    name: "removal-notifies-audience",
    title: "A removal notifies the origin that the tool was exposed to.",
    covers: ["U4"],
    needs: [CROSS_ORIGIN, TOOLCHANGE],
    expected: 1,
    run: async (scene) => {
      const { top } = scene;
      const frame = await frameWithTool(scene, {}, { removable: true });
      await top.page.flush();
      await top.page.listen();
      await frame.page.unregister("a");
      return top.page.count("toolchange", 1);
    },
  }),
  required({
    name: "removal-spares-strangers",
    title: "Removing a tool that was not exposed notifies no other origin.",
    covers: ["U4"],
    needs: [CROSS_ORIGIN, TOOLCHANGE],
    expected: 0,
    run: async (scene) => {
      const { top } = scene;
      const frame = await frameWithTool(scene);
      await frame.page.register("private", { removable: true });
      await top.page.flush();
      await top.page.listen();
      await frame.page.unregister("private");
      await frame.page.flush();
      return top.page.count("toolchange", 0);
    },
  }),
  required({
    name: "repeated-origin-notifies-once",
    title: "An origin named twice in exposedTo hears one toolchange.",
    covers: ["C3"],
    needs: [CROSS_ORIGIN, TOOLCHANGE],
    expected: 1,
    run: async (scene) => {
      const { top } = scene;
      const frame = await allowedFrame(scene);
      await listening(top);
      await frame.page.register("a", { exposedTo: [top.origin, top.origin] });
      return top.page.count("toolchange", 1);
    },
  }),
  required({
    name: "late-frame",
    title: "A frame that loads after a tool was exposed to its origin can run it.",
    covers: ["G4"],
    needs,
    expected: { ran: "a" },
    run: async (scene) => {
      await scene.top.page.register("a", { exposedTo: [scene.origins.other] });
      return (await allowedFrame(scene)).page.use("a", [scene.top.origin]);
    },
  }),
  required({
    name: "loading-frame",
    title: "A frame that is still loading does not hold up a listing, and its tools appear later.",
    covers: ["G2"],
    needs,
    expected: [[], ["a"]],
    run: async (scene) => {
      const { top } = scene;
      const frame = await allowedFrame(scene, { held: true });
      const during = await top.page.names([frame.origin]);
      frame.release();
      await frame.page.register("a", { exposedTo: [top.origin] });
      return [during, await top.page.names([frame.origin])];
    },
  }),
  required({
    name: "busy-frame-listed",
    title: "The tools of a cross-site frame that is busy for over a second are still listed.",
    covers: ["G2"],
    needs,
    expected: ["a"],
    run: async (scene) => {
      const frame = await frameWithTool(scene, { origin: scene.origins.crossSite });
      return frame.whileBusy(scene.top, (page, owner) => page.names([owner]), frame.origin);
    },
  }),
  required({
    name: "busy-frame-called",
    title: "A call to a busy cross-site frame waits for it.",
    covers: ["X17"],
    needs,
    expected: { ran: "a" },
    run: async (scene) => {
      const frame = await frameWithTool(scene, { origin: scene.origins.crossSite });
      await scene.top.page.keep("a", [frame.origin]);
      return frame.whileBusy(scene.top, (page) => page.result(page.call(page.kept)));
    },
  }),
  required({
    name: "busy-parent",
    title: "An allowed cross-site frame can register while its parent is busy.",
    covers: ["P1"],
    needs,
    expected: "resolved",
    run: async (scene) => {
      const frame = await allowedFrame(scene, { origin: scene.origins.crossSite });
      return scene.top.whileBusy(frame, (page) => page.outcome(page.register("a")));
    },
  }),
  required({
    name: "concurrent-cross-origin",
    title: "Ten cross-origin calls at once each get their own input back.",
    covers: ["X17"],
    needs,
    expected: 10,
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.run(
        (page, caller) => page.register("a", { exposedTo: [caller], execute: (input) => input }),
        scene.top.origin,
      );
      await scene.top.page.keep("a", [frame.origin]);
      return scene.top.run(async (page) => {
        const results = await Promise.all(Array.from({ length: 10 }, (_, n) => page.call(page.kept, { n })));
        return results.filter((result, n) => result === `{"n":${n}}`).length;
      });
    },
  }),
];
