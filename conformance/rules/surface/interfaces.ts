import { observed, required } from "../../harness/rule.ts";

export default [
  required({
    name: "model-context-interface",
    title: "The context is an instance of the global ModelContext, which cannot be constructed.",
    covers: ["I1"],
    expected: [true, "TypeError"],
    inPage: async (page) => {
      const Interface = Reflect.get(window, "ModelContext");
      return [page.context instanceof Interface, await page.outcome(() => new Interface())];
    },
  }),
  required({
    name: "tool-interface",
    title: "A listed tool is an instance of the global Tool, which cannot be constructed.",
    covers: ["I2"],
    expected: [true, "TypeError"],
    inPage: async (page) => {
      await page.register("a");
      const Interface = Reflect.get(window, "Tool");
      return [
        Interface !== undefined && (await page.tool("a")) instanceof Interface,
        await page.outcome(() => new Interface()),
      ];
    },
  }),
  required({
    name: "tool-attributes",
    title: "A Tool has the draft's eight attributes and no others.",
    covers: ["I2"],
    expected: [
      "annotations",
      "description",
      "inputSchema",
      "name",
      "origin",
      "outputSchema",
      "source",
      "title",
    ],
    inPage: async (page) => {
      await page.register("a");
      const names = [];
      for (const name in await page.tool("a")) names.push(name);
      return names.sort();
    },
  }),
  required({
    name: "tool-read-only",
    title: "A Tool's attributes cannot be assigned.",
    covers: ["I2"],
    expected: [],
    inPage: async (page) => {
      await page.register("a");
      const tool = await page.tool("a");
      return ["name", "title", "description", "origin"].filter((name) => Reflect.set(tool, name, "changed"));
    },
  }),
  required({
    name: "tool-hides-callback",
    title: "A Tool does not give away the callback or the list of exposed origins.",
    covers: ["I2"],
    expected: [],
    inPage: async (page) => {
      await page.register("a");
      const tool = await page.tool("a");
      return ["execute", "exposedTo", "id"].filter((name) => name in tool);
    },
  }),
  ...(["ToolActivatedEvent", "ToolCancelEvent"] as const).map((name, index) =>
    required({
      name: index === 0 ? "activated-event-constructor" : "cancel-event-constructor",
      title: `${name} is an Event whose toolName comes from its init and defaults to the empty string.`,
      covers: [index === 0 ? "I3" : "I4"],
      expected: [true, "a", ""],
      run: ({ top }) =>
        top.run((_page, name) => {
          const event = new window[name]("x", { toolName: "a" });
          return [event instanceof Event, event.toolName, new window[name]("x").toolName];
        }, name),
    }),
  ),
  required({
    name: "handlers-start-null",
    title: "The three event handler attributes start as null.",
    covers: ["I1"],
    expected: [null, null, null],
    inPage: ({ context }) => [context.ontoolchange, context.ontoolactivated, context.ontoolcancel],
  }),
  observed({
    name: "tool-cloning",
    title: "Whether a listed tool survives JSON.stringify() and structuredClone().",
    inPage: async (page) => {
      await page.register("a");
      const tool = await page.tool("a");
      return [
        await page.outcome(() => JSON.stringify(tool)),
        await page.outcome(() => structuredClone(tool)),
      ];
    },
  }),
  required({
    name: "handlers-hear-own-type",
    title: "Each event handler attribute is called for its own event type and no other.",
    covers: ["I1"],
    needs: ["/surface/handlers-start-null"],
    gives: "each handler that was called, and its event",
    expected: ["change:toolchange", "activated:toolactivated", "cancel:toolcancel"],
    inPage: ({ context }) => {
      const heard: string[] = [];
      context.ontoolchange = ({ type }: Event) => heard.push(`change:${type}`);
      context.ontoolactivated = ({ type }: Event) => heard.push(`activated:${type}`);
      context.ontoolcancel = ({ type }: Event) => heard.push(`cancel:${type}`);
      for (const type of ["toolchange", "toolactivated", "toolcancel"])
        context.dispatchEvent(new Event(type));
      return heard;
    },
  }),
];
