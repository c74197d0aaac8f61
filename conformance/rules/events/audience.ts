import { required } from "../../harness/rule.ts";
import { CROSS_ORIGIN, FRAMES, TOOLCHANGE } from "../prerequisites.ts";
import { allowedFrame, listening } from "../scenes.ts";

export default [
  required({
    name: "toolchange-reaches-descendants",
    title: "A grandchild hears once of the top page's registration and once of its removal.",
    covers: ["C2", "U4"],
    needs: [FRAMES, TOOLCHANGE],
    expected: [1, 2],
    run: async ({ top }) => {
      const grandchild = await listening((await top.embed()).embed());
      await top.page.register("a", { removable: true });
      const registered = await grandchild.page.count("toolchange", 1);
      await top.page.unregister("a");
      return [registered, await grandchild.page.count("toolchange", 2)];
    },
  }),
  required({
    name: "toolchange-listener-alone",
    title: "A frame that only listens, and calls no method, hears when the top page keeps registering.",
    covers: ["C2"],
    needs: [FRAMES, TOOLCHANGE],
    gives: "whether the frame heard of any registration",
    expected: true,
    run: async ({ top }) => {
      await (await top.embed()).page.listen();
      return top.run((page) => {
        let registered = 0;
        return page.until(async () => {
          await page.register(`tool${registered++}`);
          return page.child().events.includes("toolchange");
        });
      });
    },
  }),
  required({
    name: "toolchange-depth-first",
    title: "Tree order is depth first: a grandchild hears before its parent's next sibling.",
    covers: ["C4"],
    needs: [FRAMES, TOOLCHANGE],
    gives: "the documents in the order that they heard it",
    expected: ["child", "grandchild", "sibling"],
    run: async ({ top }) => {
      const child = await listening(top.embed());
      await listening(top.embed());
      await listening(child.embed());
      return top.run(async (page) => {
        const order: string[] = [];
        const pages = { child: page.child(0), grandchild: page.child(0).child(), sibling: page.child(1) };
        for (const [name, { context }] of Object.entries(pages)) {
          context.addEventListener("toolchange", () => order.push(name));
        }
        await page.register("a");
        await page.until(() => order.length >= 3);
        return order;
      });
    },
  }),
  required({
    name: "toolchange-named-origins-only",
    title: "Of three allowed origins, the two in exposedTo hear a registration and the third does not.",
    covers: ["C2"],
    needs: [CROSS_ORIGIN, TOOLCHANGE],
    expected: [1, 1, 0],
    run: async (scene) => {
      const { top, origins } = scene;
      const other = await listening(allowedFrame(scene));
      const crossSite = await listening(allowedFrame(scene, { origin: origins.crossSite }));
      const stranger = await listening(allowedFrame(scene, { origin: origins.third }));
      await top.page.register("a", { exposedTo: [other.origin, crossSite.origin] });
      return [
        await other.page.count("toolchange", 1),
        await crossSite.page.count("toolchange", 1),
        await stranger.page.count("toolchange", 0),
      ];
    },
  }),
  required({
    name: "toolchange-own-origin-always",
    title: "The owner and a same-origin frame hear of a tool whose exposedTo names only another origin.",
    covers: ["C2"],
    needs: [FRAMES, TOOLCHANGE],
    expected: [1, 1],
    run: async ({ top, origins }) => {
      const frame = await listening(top.embed());
      await top.page.listen();
      await top.page.register("a", { exposedTo: [origins.other] });
      return [await top.page.count("toolchange", 1), await frame.page.count("toolchange", 1)];
    },
  }),
  required({
    name: "toolchange-not-on-new-frame",
    title: "Adding a frame fires no toolchange in a page that has tools.",
    covers: ["C3", "C5"],
    needs: [FRAMES, TOOLCHANGE],
    expected: 0,
    run: async ({ top }) => {
      await top.page.register("a");
      await top.page.flush();
      await top.page.listen();
      await (await top.embed()).page.names();
      return top.page.count("toolchange", 0);
    },
  }),
];
