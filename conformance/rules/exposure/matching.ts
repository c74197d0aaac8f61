import { required, type Scene } from "../../harness/rule.ts";
import { CROSS_ORIGIN } from "../prerequisites.ts";
import { allowedFrame, frameWithTool, keptResult } from "../scenes.ts";

/** What the top page lists from a cross-origin frame that registered "a" with this exposure. */
async function listedWith(
  scene: Scene,
  exposedTo: string[],
  fromOrigins = [scene.origins.other],
): Promise<string[]> {
  await (await allowedFrame(scene)).page.register("a", { exposedTo });
  return scene.top.page.names(fromOrigins);
}

const needs = [CROSS_ORIGIN];

export default [
  required({
    name: "exposed-and-requested",
    title: "A cross-origin tool that is exposed and requested is listed.",
    covers: ["G4"],
    expected: ["a"],
    run: (scene) => listedWith(scene, [scene.origins.main]),
  }),
  required({
    name: "empty-exposure",
    title: "An empty exposedTo exposes a tool to no other origin.",
    covers: ["G4"],
    needs,
    expected: [],
    run: (scene) => listedWith(scene, []),
  }),
  required({
    name: "empty-request",
    title: "An empty fromOrigins requests no other origin.",
    covers: ["G4"],
    needs,
    expected: [],
    run: (scene) => listedWith(scene, [scene.origins.main], []),
  }),
  required({
    name: "exposure-is-exact",
    title: "Another port, host or scheme in exposedTo does not match the caller.",
    covers: ["G4", "R10"],
    needs,
    expected: [],
    run: (scene) => {
      const { main, third, crossSite } = scene.origins;
      return listedWith(scene, [
        third,
        crossSite,
        main.replace(/^https?/, "wss"),
        main.slice(0, -1),
        "http://localhost",
      ]);
    },
  }),
  required({
    name: "request-is-exact",
    title: "Another port, host or scheme in fromOrigins does not match the owner.",
    covers: ["G4"],
    needs,
    expected: [],
    run: (scene) => {
      const { main, other, third, crossSite } = scene.origins;
      return listedWith(
        scene,
        [main],
        [
          third,
          other.replace(new URL(other).hostname, new URL(crossSite).hostname),
          other.replace(/^https?/, "wss"),
          other.slice(0, -1),
          "http://localhost",
        ],
      );
    },
  }),
  required({
    name: "exposure-keeps-origin",
    title: "An exposedTo URL is reduced to its origin, wherever it stands in the list.",
    covers: ["R10"],
    needs,
    expected: ["a"],
    run: (scene) =>
      listedWith(scene, [scene.origins.third, `${scene.origins.main.toUpperCase()}/path?query#hash`]),
  }),
  required({
    name: "request-keeps-origin",
    title: "A fromOrigins URL is reduced to its origin, and a repeat lists nothing twice.",
    covers: ["G4"],
    needs,
    expected: ["a"],
    run: (scene) =>
      listedWith(
        scene,
        [scene.origins.main],
        [scene.origins.third, `${scene.origins.other}/path`, `${scene.origins.other}/`],
      ),
  }),
  required({
    name: "no-wildcard",
    title: "A wildcard host in exposedTo matches nothing.",
    covers: ["R10"],
    needs,
    expected: [],
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.run(
        (page, url) => page.fate(page.register("a", { exposedTo: [url] })),
        scene.origins.main.replace("//", "//*."),
      );
      return scene.top.page.names([frame.origin]);
    },
  }),
  required({
    name: "per-tool",
    title: "Exposure belongs to one tool, not to its document.",
    covers: ["G4"],
    needs,
    expected: ["a"],
    run: async (scene) => {
      const frame = await frameWithTool(scene);
      await frame.page.register("private");
      return scene.top.page.names([frame.origin]);
    },
  }),
  required({
    name: "per-request",
    title: "A request for an origin does not carry over to the next listing.",
    covers: ["G4"],
    needs,
    expected: [],
    run: async (scene) => {
      await listedWith(scene, [scene.origins.main]);
      return scene.top.page.names();
    },
  }),
  required({
    name: "exposure-is-snapshot",
    title: "Adding to the exposedTo array after registration exposes nothing.",
    covers: ["R10", "R12"],
    needs,
    expected: [],
    run: async (scene) => {
      const frame = await allowedFrame(scene);
      await frame.run(async (page, caller) => {
        const exposedTo = [origin];
        await page.register("a", { exposedTo });
        exposedTo.push(caller);
      }, scene.top.origin);
      return scene.top.page.names([frame.origin]);
    },
  }),
  required({
    name: "exposure-not-inherited",
    title: "A replacement registered without exposedTo is neither listed nor run through the old handle.",
    covers: ["X9", "G4"],
    needs,
    expected: [[], []],
    run: async (scene) => {
      const { top } = scene;
      const frame = await frameWithTool(scene, {}, { removable: true });
      await top.page.keep("a", [frame.origin]);
      await frame.page.unregister("a");
      await frame.page.register("a", { removable: true });
      await frame.page.flush();
      await keptResult(top);
      return [await top.page.names([frame.origin]), await frame.run((page) => page.runs)];
    },
  }),
  required({
    name: "not-transitive",
    title: "A tool exposed to the top page is hidden from that page's other frames.",
    covers: ["G4"],
    needs,
    expected: [],
    run: async (scene) => {
      const owner = await frameWithTool(scene);
      return (await allowedFrame(scene, { origin: scene.origins.third })).page.names([
        owner.origin,
        scene.top.origin,
      ]);
    },
  }),
  required({
    name: "same-origin-through-stranger",
    title: "Same-origin documents share tools even with another origin between them.",
    covers: ["G4", "G2"],
    needs,
    expected: { ran: "a" },
    run: async (scene) => {
      const inner = await (await allowedFrame(scene)).embed({ origin: scene.top.origin, allow: "tools" });
      await inner.page.register("a");
      return scene.top.page.use("a");
    },
  }),
  required({
    name: "several-callers",
    title: "A tool exposed to two origins is listed by both.",
    covers: ["G4", "R10"],
    needs,
    expected: [["a"], ["a"]],
    run: async (scene) => {
      const { top, origins } = scene;
      await top.page.register("a", { exposedTo: [origins.other, origins.third] });
      const callers = [await allowedFrame(scene), await allowedFrame(scene, { origin: origins.third })];
      return Promise.all(callers.map((caller) => caller.page.names([top.origin])));
    },
  }),
  required({
    name: "several-owners",
    title: "A listing has the tools of each requested origin and the caller's own, and no others.",
    covers: ["G4"],
    needs,
    expected: [
      ["a", "b", "c"],
      ["a", "b"],
    ],
    run: async (scene) => {
      const { top, origins } = scene;
      await frameWithTool(scene);
      await top.page.register("b");
      await (
        await allowedFrame(scene, { origin: origins.third })
      ).page.register("c", { exposedTo: [top.origin] });
      return [await top.page.names([origins.third, origins.other]), await top.page.names([origins.other])];
    },
  }),
  required({
    name: "sorted-across-origins",
    title: "A cross-origin tool is sorted among the caller's own.",
    covers: ["G5"],
    needs,
    expected: ["A", "a", "b"],
    run: async (scene) => {
      await scene.top.page.register("b");
      await scene.top.page.register("A");
      return scene.top.page.namesAsListed([(await frameWithTool(scene)).origin]);
    },
  }),
];
