import { required } from "../../harness/rule.ts";
import { UNREGISTERS } from "../prerequisites.ts";

const NO_HINTS = {
  readOnlyHint: false,
  untrustedContentHint: false,
  consequentialHint: false,
  debugging: false,
};

export default [
  required({
    name: "text-members",
    title: "A Tool has the name, title and description that were registered.",
    covers: ["G7"],
    expected: ["Find.It", " Café <b> ", "Line one\nसूची 👩‍👩‍👧"],
    inPage: async (page) => {
      await page.register("Find.It", { title: " Café <b> ", description: "Line one\nसूची 👩‍👩‍👧" });
      const { name, title, description } = await page.tool("Find.It");
      return [name, title, description];
    },
  }),
  required({
    name: "title-absent",
    title: "An absent title is the empty string.",
    covers: ["G7"],
    expected: "",
    inPage: async (page) => {
      await page.register("a");
      return (await page.tool("a")).title;
    },
  }),
  required({
    name: "input-schema",
    title: "inputSchema is a parsed object, not JSON text.",
    covers: ["G7"],
    expected: { type: "object", required: ["q"], "x-own": [1, null] },
    inPage: async (page) => {
      await page.register("a", { inputSchema: { type: "object", required: ["q"], "x-own": [1, null] } });
      return (await page.tool("a")).inputSchema;
    },
  }),
  required({
    name: "input-schema-empty",
    title: "An empty inputSchema stays an empty object.",
    covers: ["G7"],
    expected: {},
    inPage: async (page) => {
      await page.register("a", { inputSchema: {} });
      return page.inputSchemaOf(await page.tool("a"));
    },
  }),
  required({
    name: "output-schema",
    title: "outputSchema is a parsed object.",
    covers: ["G7"],
    expected: { type: "number" },
    inPage: async (page) => {
      await page.register("a", { inputSchema: { type: "object" }, outputSchema: { type: "number" } });
      return (await page.tool("a")).outputSchema;
    },
  }),
  ...(
    [
      ["input-schema", "inputSchema", "G7"],
      ["output-schema", "outputSchema", "G7"],
      ["annotations", "annotations", "R13"],
    ] as const
  ).map(([name, member, statement]) =>
    required({
      name: `${name}-absent`,
      title: `A tool registered without ${member} has null there.`,
      covers: [statement],
      expected: null,
      run: ({ top }) =>
        top.run(async (page, member) => {
          await page.register("a");
          return (await page.tool("a"))[member];
        }, member),
    }),
  ),
  required({
    name: "nothing-invented",
    title: "A tool registered without schemas or annotations is not given default ones.",
    covers: ["G7", "R13"],
    expected: [],
    inPage: async (page) => {
      await page.register("a");
      const { inputSchema, outputSchema, annotations } = await page.tool("a");
      return [inputSchema, outputSchema, annotations].filter(Boolean);
    },
  }),
  required({
    name: "schema-is-copy",
    title: "Changing a listed schema does not change later listings.",
    covers: ["G7", "R12"],
    expected: { type: "object" },
    inPage: async (page) => {
      await page.register("a", { inputSchema: { type: "object" } });
      Object.assign(page.inputSchemaOf(await page.tool("a")) ?? {}, { type: "changed" });
      return page.inputSchemaOf(await page.tool("a"));
    },
  }),
  required({
    name: "output-schema-is-copy",
    title: "Changing a listed outputSchema does not change later listings.",
    covers: ["G7", "R12"],
    needs: ["/discovery/output-schema"],
    expected: { type: "object" },
    inPage: async (page) => {
      await page.register("a", { outputSchema: { type: "object" } });
      Object.assign((await page.tool("a")).outputSchema ?? {}, { type: "changed" });
      return (await page.tool("a")).outputSchema;
    },
  }),
  required({
    name: "members-are-stable",
    title: "One Tool gives the same schema and annotations objects on every read.",
    covers: ["G7"],
    expected: [true, true],
    inPage: async (page) => {
      await page.register("a", { inputSchema: {}, annotations: {} });
      const tool = await page.tool("a");
      const { inputSchema, annotations } = tool;
      return [tool.inputSchema === inputSchema, tool.annotations === annotations];
    },
  }),
  required({
    name: "members-outlive-removal",
    title: "A Tool keeps its members and its window after it is unregistered.",
    covers: ["G8", "G6"],
    needs: [UNREGISTERS],
    expected: ["a", "A test tool", true],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      await page.flush();
      return [tool.name, tool.description, page.sourceOf(tool) === window];
    },
  }),
  required({
    name: "annotations-default",
    title: "Empty annotations become four false flags.",
    covers: ["R13"],
    expected: NO_HINTS,
    inPage: async (page) => {
      await page.register("a", { annotations: {} });
      return (await page.tool("a")).annotations;
    },
  }),
  required({
    name: "annotations-independent",
    title: "Each of the four flags is kept, and sets no other.",
    covers: ["R13"],
    expected: Object.keys(NO_HINTS).map((hint) => [hint]),
    run: ({ top }) =>
      top.run(
        (page, hints) =>
          Promise.all(
            hints.map(async (hint) => {
              await page.register(hint, { annotations: { [hint]: true } });
              return Object.entries((await page.tool(hint)).annotations ?? {}).flatMap(([name, value]) =>
                value ? [name] : [],
              );
            }),
          ),
        Object.keys(NO_HINTS),
      ),
  }),
  required({
    name: "annotations-converted",
    title: "Flags are converted to booleans.",
    covers: ["R13"],
    expected: [true, false],
    inPage: async (page) => {
      await page.register("a", { annotations: { readOnlyHint: "false", untrustedContentHint: 0 } });
      const { annotations } = await page.tool("a");
      return [annotations?.readOnlyHint, annotations?.untrustedContentHint];
    },
  }),
  required({
    name: "annotations-unknown-dropped",
    title: "An unknown annotation is dropped.",
    covers: ["R13"],
    expected: false,
    inPage: async (page) => {
      await page.register("a", { annotations: { madeUpHint: true } });
      return "madeUpHint" in ((await page.tool("a")).annotations ?? {});
    },
  }),
  required({
    name: "annotations-are-copies",
    title: "Changing the given or the listed annotations does not change later listings.",
    covers: ["R12", "G7"],
    expected: true,
    inPage: async (page) => {
      const annotations = { readOnlyHint: true };
      await page.register("a", { annotations });
      annotations.readOnlyHint = false;
      Object.assign((await page.tool("a")).annotations ?? {}, annotations);
      return (await page.tool("a")).annotations?.readOnlyHint;
    },
  }),
  required({
    name: "source",
    title: "The owner's window is the attribute named source.",
    covers: ["G8"],
    expected: true,
    inPage: async (page) => {
      await page.register("a");
      return (await page.tool("a")).source === window;
    },
  }),
  required({
    name: "origin",
    title: "origin is the owner's serialized origin.",
    covers: ["G8"],
    expected: true,
    inPage: async (page) => {
      await page.register("a");
      return (await page.tool("a")).origin === origin;
    },
  }),
];
